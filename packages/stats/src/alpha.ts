import { mean } from "simple-statistics";

/** A gap is an item that was skipped, or did not apply. */
export type AnswerRow = (number | undefined)[];

/**
 * For each pair of `items` (places in a row), an item with itself included: [n, Σx, Σy, Σxy] over the people who
 * answered both. `sums` holds them end to end, in the order of `eachPair`.
 */
export type PairSums = { items: number[]; sums: number[] };

const SUMS_PER_PAIR = 4;

function eachPair(items: number[], visit: (first: number, second: number, start: number) => void): void {
  let start = 0;
  for (const first of items) {
    for (const second of items) {
      if (second > first) break;
      visit(first, second, start);
      start += SUMS_PER_PAIR;
    }
  }
}

/** Each row holds one person's answers to the same items. */
export function pairSums(rows: AnswerRow[]): PairSums {
  const items = [...(rows[0]?.keys() ?? [])].filter((item) => rows.some((row) => row[item] !== undefined));
  const sums: number[] = [];
  eachPair(items, (first, second) => {
    let [count, sumX, sumY, products] = [0, 0, 0, 0];
    for (const { [first]: x, [second]: y } of rows) {
      if (x === undefined || y === undefined) continue;
      count += 1;
      sumX += x;
      sumY += y;
      products += x * y;
    }
    sums.push(count, sumX, sumY, products);
  });
  return { items, sums };
}

/** Empties the pairs that fewer than `fewest` people answered. */
export function withoutRarePairs({ items, sums }: PairSums, fewest: number): PairSums {
  return { items, sums: sums.map((sum, at) => ((sums[at - (at % SUMS_PER_PAIR)] as number) < fewest ? 0 : sum)) };
}

/** The sums of several groups of people together. */
export function addPairSums(parts: PairSums[]): PairSums {
  const items = [...new Set(parts.flatMap((part) => part.items))].sort((a, b) => a - b);
  const starts: number[][] = [];
  const sums: number[] = [];
  eachPair(items, (first, second, start) => {
    starts[first] ??= [];
    starts[first][second] = start;
    sums.push(0, 0, 0, 0);
  });
  for (const part of parts) {
    eachPair(part.items, (first, second, from) => {
      const to = starts[first]?.[second] as number;
      for (let at = 0; at < SUMS_PER_PAIR; at++) (sums[to + at] as number) += part.sums[from + at] as number;
    });
  }
  return { items, sums };
}

/**
 * Cronbach's alpha of the `wanted` items: k c / (v + (k - 1) c), from their mean variance v and mean covariance c.
 * Each covariance is over the people who answered both items. Without gaps this is k / (k - 1) (1 - Σ var / var(total)).
 * Null where it is undefined: with one item, or when everyone's total is the same.
 */
export function cronbachAlpha({ items, sums }: PairSums, wanted: number[] = items): number | null {
  const variances: number[] = [];
  const covariances: number[] = [];
  eachPair(items, (first, second, start) => {
    const [count = 0, sumX = 0, sumY = 0, products = 0] = sums.slice(start, start + SUMS_PER_PAIR);
    if (count < 2 || !wanted.includes(first) || !wanted.includes(second)) return;
    (first === second ? variances : covariances).push((products - (sumX * sumY) / count) / (count - 1));
  });
  if (covariances.length === 0) return null;
  const covariance = mean(covariances);
  const spread = mean(variances) + (variances.length - 1) * covariance;
  // Covariances over different people can, in a small group, come out larger than the variances allow.
  return spread > 1e-9 ? Math.min(1, (variances.length * covariance) / spread) : null;
}
