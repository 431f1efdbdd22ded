import { setImmediate } from "node:timers/promises";

/** Two sentences are alike from this Jaccard index of their pairs of neighbouring words, or of Chinese characters. */
const MIN_SIMILARITY = 0.6;
/** Shorter ones, such as "Learning objectives", recur by design. */
const MIN_TOKENS = { chinese: 12, other: 7 };

// MinHash in bands: sentences of similarity s share a band with probability
// 1 - (1 - s^ROWS)^BANDS, which is 99.2% at 0.6.
const [BANDS, ROWS] = [20, 3];
/** Bounds the work for each sentence, however many are nearly alike. */
const MAX_TRIES_PER_BAND = 4;
const TEXTS_PER_TURN = 1000;

/** `similarity` is to the group's first sentence, from 0 to 1. */
export type Repeat = { index: number; similarity: number };

/** Groups of two or more texts, each alike to the first of its group, in linear time. Lets other work run meanwhile. */
export async function repeatedPassages(texts: readonly string[]): Promise<Repeat[][]> {
  const groups: { shingles: Int32Array; members: Repeat[] }[] = [];
  const bandsIndex = new BandIndex(texts.filter((text) => text.length >= MIN_TOKENS.chinese).length);
  for (const [index, text] of texts.entries()) {
    if (index % TEXTS_PER_TURN === 0) await setImmediate();
    const shingles = shinglesOf(text);
    if (!shingles) continue;
    const bands = bandsOf(shingles);
    let best: { members: Repeat[]; similarity: number } | undefined;
    for (const candidate of bandsIndex.find(bands)) {
      const group = groups[candidate];
      const similarity = group ? jaccard(shingles, group.shingles) : 0;
      if (group && similarity >= MIN_SIMILARITY && similarity > (best?.similarity ?? 0))
        best = { members: group.members, similarity };
    }
    if (best) best.members.push({ index, similarity: best.similarity });
    else bandsIndex.add(bands, groups.push({ shingles, members: [{ index, similarity: 1 }] }) - 1);
  }
  return groups.map(({ members }) => members).filter((members) => members.length > 1);
}

/** The finaliser of MurmurHash3. */
function mix(value: number): number {
  const a = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const b = Math.imul(a ^ (a >>> 13), 0xc2b2ae35);
  return b ^ (b >>> 16);
}

function hashOf(token: string): number {
  let hash = 0;
  for (let at = 0; at < token.length; at++) hash = mix(hash + token.charCodeAt(at));
  return hash;
}

/** Sorted and distinct. Null for a text that is too short. */
function shinglesOf(text: string): Int32Array | null {
  const tokens =
    text
      .normalize("NFKC")
      .toLowerCase()
      .match(/\p{Script=Han}|(?:(?!\p{Script=Han})[\p{L}\p{N}])+/gu) ?? [];
  if (
    text.length < MIN_TOKENS.chinese ||
    tokens.length < MIN_TOKENS[/\p{Script=Han}/u.test(text) ? "chinese" : "other"]
  )
    return null;
  const hashes = tokens.map(hashOf);
  const pairs = hashes.slice(1).map((hash, at) => mix(Math.imul(hashes[at] as number, 31) + hash));
  return Int32Array.from(new Set(pairs)).sort();
}

function bandsOf(shingles: Int32Array): number[] {
  return Array.from({ length: BANDS }, (_, band) => {
    let key = band;
    for (let row = 1; row <= ROWS; row++) {
      const salt = mix(band * ROWS + row);
      let least = 0x7fffffff;
      for (let at = 0; at < shingles.length; at++) least = Math.min(least, mix((shingles[at] as number) ^ salt));
      key = mix(key ^ least);
    }
    return key;
  });
}

function jaccard(a: Int32Array, b: Int32Array): number {
  let [inA, inB, shared] = [0, 0, 0];
  while (inA < a.length && inB < b.length) {
    const [x, y] = [a[inA] as number, b[inB] as number];
    if (x === y) shared++;
    if (x <= y) inA++;
    if (y <= x) inB++;
  }
  return shared / (a.length + b.length - shared);
}

/** A chained hash table in typed arrays, since a book would give a `Map` a million entries. Entry 0 is "none". */
class BandIndex {
  private readonly latest: Int32Array;
  private readonly earlier: Int32Array;
  private readonly keys: Int32Array;

  constructor(maxGroups: number) {
    const size = maxGroups * BANDS + 1;
    [this.latest, this.earlier, this.keys] = [new Int32Array(2 * size), new Int32Array(size), new Int32Array(size)];
  }

  add(bands: number[], group: number): void {
    for (const [band, key] of bands.entries()) {
      const [entry, slot] = [1 + group * BANDS + band, (key >>> 0) % this.latest.length];
      this.keys[entry] = key;
      this.earlier[entry] = this.latest[slot] as number;
      this.latest[slot] = entry;
    }
  }

  find(bands: number[]): Set<number> {
    const groups = new Set<number>();
    for (const key of bands) {
      let entry = this.latest[(key >>> 0) % this.latest.length];
      for (let tries = 0; entry && tries < MAX_TRIES_PER_BAND; tries++, entry = this.earlier[entry]) {
        if (this.keys[entry] === key) groups.add(Math.floor((entry - 1) / BANDS));
      }
    }
    return groups;
  }
}
