const SHARDS = 256;
const FIRST_SLOTS = 16;
/** Two words of the key, and its count, which is 0 in a free slot. */
const SLOT_WORDS = 3;
const MAX_LOAD = 0.75;

type Shard = { words: Uint32Array; used: number };

/**
 * Says how many times each pair of an owner and a fingerprint has been seen, this time included. A `Map` of five million
 * strings would take half a gigabyte. This is a hash table of their first 64 bits, at about 20 bytes each, in shards so
 * that growing copies little.
 */
export function createOccurrenceCounter(): (owner: number, fingerprint: string) => number {
  const shards = Array.from({ length: SHARDS }, (): Shard => ({ words: slots(FIRST_SLOTS), used: 0 }));
  return (owner, fingerprint) => {
    const high = (Number.parseInt(fingerprint.slice(0, 8), 16) ^ Math.imul(owner, 0x9e3779b1)) >>> 0;
    const low = Number.parseInt(fingerprint.slice(8, 16), 16);
    const shard = shards[high >>> 24] as Shard;
    if (shard.used * SLOT_WORDS >= shard.words.length * MAX_LOAD) shard.words = doubled(shard.words);
    const at = find(shard.words, high, low);
    const count = (shard.words[at + 2] as number) + 1;
    if (count === 1) shard.used += 1;
    put(shard.words, at, high, low, count);
    return count;
  };
}

const slots = (count: number): Uint32Array => new Uint32Array(count * SLOT_WORDS);

/** Where the key is, or the free slot where it belongs. */
function find(words: Uint32Array, high: number, low: number): number {
  const mask = words.length / SLOT_WORDS - 1;
  for (let slot = high & mask; ; slot = (slot + 1) & mask) {
    const at = slot * SLOT_WORDS;
    if (words[at + 2] === 0 || (words[at] === high && words[at + 1] === low)) return at;
  }
}

function put(words: Uint32Array, at: number, high: number, low: number, count: number): void {
  words[at] = high;
  words[at + 1] = low;
  words[at + 2] = count;
}

function doubled(words: Uint32Array): Uint32Array {
  const larger = slots((2 * words.length) / SLOT_WORDS);
  for (let at = 0; at < words.length; at += SLOT_WORDS) {
    const [high, low, count] = [words[at], words[at + 1], words[at + 2]] as [number, number, number];
    if (count > 0) put(larger, find(larger, high, low), high, low, count);
  }
  return larger;
}
