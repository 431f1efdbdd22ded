const SHARDS = 256;
const FIRST_SLOTS = 16;
const MAX_LOAD = 0.75;
/** The lowest byte of a key picks its shard, so in a slot that byte is free to hold the count. It is 0 in an empty slot. */
const COUNT = 0xff;

/** Two words to a slot. */
type Shard = { words: Int32Array; used: number };

/**
 * Says how many times each pair of an owner and a fingerprint has been seen, this time included. A `Map` of five million
 * strings would take half a gigabyte. This is a hash table of their first 64 bits, which takes 67 MB, in shards so that
 * growing copies little.
 */
export function createOccurrenceCounter(): (owner: number, fingerprint: string) => number {
  const shards = Array.from({ length: SHARDS }, (): Shard => ({ words: new Int32Array(2 * FIRST_SLOTS), used: 0 }));
  const beyondByte = new Map<string, number>();
  return (owner, fingerprint) => {
    const high = Number.parseInt(fingerprint.slice(0, 8), 16) ^ Math.imul(owner, 0x9e3779b1);
    const low = Number.parseInt(fingerprint.slice(8, 16), 16) ^ owner;
    const shard = shards[low & COUNT] as Shard;
    if (2 * shard.used >= shard.words.length * MAX_LOAD) shard.words = doubled(shard.words);
    const at = find(shard.words, high, low);
    const seen = (shard.words[at + 1] as number) & COUNT;
    if (seen === COUNT) {
      const count = (beyondByte.get(`${high} ${low}`) ?? COUNT) + 1;
      beyondByte.set(`${high} ${low}`, count);
      return count;
    }
    if (seen === 0) shard.used += 1;
    shard.words[at] = high;
    shard.words[at + 1] = (low & ~COUNT) | (seen + 1);
    return seen + 1;
  };
}

/** Where the key is, or the empty slot where it belongs. */
function find(words: Int32Array, high: number, low: number): number {
  for (let at = (2 * high) & (words.length - 1); ; at = (at + 2) & (words.length - 1)) {
    const stored = words[at + 1] as number;
    if (stored === 0 || (words[at] === high && ((stored ^ low) & ~COUNT) === 0)) return at;
  }
}

function doubled(words: Int32Array): Int32Array {
  const larger = new Int32Array(2 * words.length);
  for (let from = 0; from < words.length; from += 2) {
    const [high, low] = [words[from], words[from + 1]] as [number, number];
    if (low === 0) continue;
    const at = find(larger, high, low);
    larger[at] = high;
    larger[at + 1] = low;
  }
  return larger;
}
