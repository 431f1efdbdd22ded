import { sum } from "simple-statistics";

export function sumBy<Item>(items: readonly Item[], value: (item: Item) => number): number {
  return sum(items.map(value));
}
