/** Sums over the people who answered every item. Those of two groups add up to the sums of both together. */
export type AlphaSums = {
  count: number;
  /** For each item, the sum of its answers. */
  itemSums: number[];
  /** The sum of every squared answer. */
  itemSquares: number;
  /** The sum of each person's squared total. */
  totalSquares: number;
};

/** Each row holds one person's answers to the same items. */
export function alphaSums(rows: number[][]): AlphaSums {
  const sums: AlphaSums = { count: rows.length, itemSums: [], itemSquares: 0, totalSquares: 0 };
  for (const row of rows) {
    let total = 0;
    for (const [item, answer] of row.entries()) {
      sums.itemSums[item] = (sums.itemSums[item] ?? 0) + answer;
      sums.itemSquares += answer * answer;
      total += answer;
    }
    sums.totalSquares += total * total;
  }
  return sums;
}

/**
 * Cronbach's alpha: k / (k - 1) * (1 - Σ var(item) / var(total)).
 * Null where it is undefined: with one item, or when everyone's total is the same.
 */
export function cronbachAlpha({ count, itemSums, itemSquares, totalSquares }: AlphaSums): number | null {
  const items = itemSums.length;
  const total = itemSums.reduce((all, sum) => all + sum, 0);
  const itemSpread = itemSquares - itemSums.reduce((all, sum) => all + sum * sum, 0) / count;
  const totalSpread = totalSquares - (total * total) / count;
  const varies = totalSpread > 1e-12 * totalSquares;
  return items > 1 && varies ? (items / (items - 1)) * (1 - itemSpread / totalSpread) : null;
}
