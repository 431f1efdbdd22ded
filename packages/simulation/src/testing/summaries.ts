import { groupBy } from "@teachline/domain/group-by";
import { mean } from "simple-statistics";

export function covariance(a: number[], b: number[]): number {
  const [meanA, meanB] = [mean(a), mean(b)];
  return mean(a.map((value, index) => (value - meanA) * ((b[index] as number) - meanB)));
}

export function spread(values: number[]): number {
  return Math.sqrt(covariance(values, values));
}

export function correlation(a: number[], b: number[]): number {
  return covariance(a, b) / (spread(a) * spread(b));
}

export function groups<Item>(items: Item[], keyOf: (item: Item) => string): Item[][] {
  return [...groupBy(items, keyOf).values()];
}
