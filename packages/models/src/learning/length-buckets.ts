import type { Random } from "@teachline/stats/random";

/** A batch holds at most `tokens` once padded to its longest item, and at most `items`. A longer item goes alone. */
export type BatchLimit = { tokens: number; items?: number };

/** Batches of items of about one length, so that little is padding. With `random`, each call deals them afresh. */
export function bucketByLength<Item>(
  items: readonly Item[],
  lengthOf: (item: Item) => number,
  limit: BatchLimit,
  random?: Random,
): Item[][] {
  const ordered = items
    .map((item) => ({ item, length: lengthOf(item), key: lengthOf(item) * (1 + 0.1 * (random?.uniform() ?? 0)) }))
    .sort((a, b) => a.key - b.key);
  const batches: Item[][] = [];
  let longest = 0;
  for (const { item, length } of ordered) {
    const batch = batches.at(-1);
    longest = Math.max(longest, length);
    if (batch && batch.length !== limit.items && (batch.length + 1) * longest <= limit.tokens) batch.push(item);
    else {
      batches.push([item]);
      longest = length;
    }
  }
  return random ? random.shuffle(batches) : batches;
}
