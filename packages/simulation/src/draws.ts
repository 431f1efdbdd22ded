import type { Random } from "@teachline/stats/random";
import type { Range } from "./traits";

/** A whole number in the range, both ends included. */
export function drawBetween(random: Random, { min, max }: Range): number {
  return min + random.integer(max - min + 1);
}

/** `count` different items, or all of them if there are fewer. Unlike a shuffle, it costs little for a few of many. */
export function drawSome<Item>(random: Random, items: readonly Item[], count: number): Item[] {
  const indexes = new Set<number>();
  while (indexes.size < Math.min(count, items.length)) indexes.add(random.integer(items.length));
  return [...indexes].sort((a, b) => a - b).map((index) => items[index] as Item);
}
