import { xoroshiro128plus } from "pure-rand";

/** A seeded source of chance: one seed always gives one sequence. */
export type Random = {
  /** From 0 up to, but not including, 1. */
  uniform(): number;
  /** A whole number from 0 up to, but not including, `count`. */
  integer(count: number): number;
  normal(mean?: number, standardDeviation?: number): number;
  pick<Item>(items: readonly Item[]): Item;
  /** A shuffled copy. */
  shuffle<Item>(items: readonly Item[]): Item[];
};

export function seededRandom(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  // Neighbouring seeds start with nearly the same numbers until the state is mixed.
  generator.unsafeJump?.();
  const uniform = (): number => (generator.unsafeNext() >>> 0) / 2 ** 32;
  const integer = (count: number): number => Math.floor(uniform() * count);
  return {
    uniform,
    integer,
    // Box and Muller's transform.
    normal: (mean = 0, standardDeviation = 1) =>
      mean + standardDeviation * Math.sqrt(-2 * Math.log(1 - uniform())) * Math.cos(2 * Math.PI * uniform()),
    pick: <Item>(items: readonly Item[]) => items[integer(items.length)] as Item,
    shuffle<Item>(items: readonly Item[]): Item[] {
      const shuffled = [...items];
      for (let last = shuffled.length - 1; last > 0; last--) {
        const other = integer(last + 1);
        [shuffled[last], shuffled[other]] = [shuffled[other] as Item, shuffled[last] as Item];
      }
      return shuffled;
    },
  };
}
