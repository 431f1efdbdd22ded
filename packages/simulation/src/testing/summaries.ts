export function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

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
  const byKey = new Map<string, Item[]>();
  for (const item of items) {
    const group = byKey.get(keyOf(item)) ?? [];
    group.push(item);
    byKey.set(keyOf(item), group);
  }
  return [...byKey.values()];
}
