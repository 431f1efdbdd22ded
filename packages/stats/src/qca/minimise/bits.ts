/** A set of rows, 32 to a word. Sets that meet have the same length. */
export type Bits = number[];

export function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export function bitsWhere<Item>(items: Item[], test: (item: Item, index: number) => boolean): Bits {
  const bits: Bits = [];
  for (let index = 0; index < items.length; index++) {
    if (index % 32 === 0) bits.push(0);
    if (test(items[index] as Item, index)) bits[index >> 5] = (bits[index >> 5] as number) | (1 << index);
  }
  return bits;
}

export function members(bits: Bits): number[] {
  const rows: number[] = [];
  for (let at = 0; at < bits.length; at++) {
    for (let word = bits[at] as number; word !== 0; word &= word - 1)
      rows.push(at * 32 + 31 - Math.clz32(word & -word));
  }
  return rows;
}

export function sizeOf(bits: Bits): number {
  let size = 0;
  for (const word of bits) size += countBits(word);
  return size;
}

export function has(bits: Bits, row: number): boolean {
  return ((bits[row >> 5] as number) & (1 << row)) !== 0;
}

export function isEmpty(bits: Bits): boolean {
  return bits.every((word) => word === 0);
}

export function isWithin(inner: Bits, outer: Bits): boolean {
  for (let at = 0; at < inner.length; at++) if ((inner[at] as number) & ~(outer[at] as number)) return false;
  return true;
}

export function meet(a: Bits, b: Bits): boolean {
  for (let at = 0; at < a.length; at++) if ((a[at] as number) & (b[at] as number)) return true;
  return false;
}

export function both(a: Bits, b: Bits): Bits {
  return a.map((word, at) => word & (b[at] as number));
}

export function either(a: Bits, b: Bits): Bits {
  return a.map((word, at) => word | (b[at] as number));
}

export function without(a: Bits, b: Bits): Bits {
  return a.map((word, at) => word & ~(b[at] as number));
}
