import { members } from "./bits";
import type { Chart, Column } from "./chart";
import type { Deadline } from "./deadline";

/** Far above the rounding error of the sums, and far below a whole column. */
const SLACK = 1e-7;
const FIRST_ROUNDS = 150;
const LATER_ROUNDS = 25;

/** A price for each row. Any that are not negative give a valid bound. */
export type Prices = Float64Array;

export type Bound = {
  prices: Prices;
  /** No cover has fewer columns than this. */
  value: number;
};

export function exceeds(bound: number, budget: number): boolean {
  return bound > budget + SLACK;
}

/** 1 less the prices of a column's rows. A cover that holds the column has at least the bound plus this many columns. */
export function reducedCost({ rows }: Column, prices: Prices): number {
  return members(rows).reduce((cost, row) => cost - (prices[row] as number), 1);
}

/**
 * The Lagrangian bound of set covering, L(u) = Σ u + Σ min(0, reduced cost), raised by subgradient steps from the
 * prices of the parent node until it rules out a cover within the budget or the rounds run out.
 */
export function lowerBound(chart: Chart, budget: number, start: Prices | undefined, deadline: Deadline): Bound {
  const open = members(chart.open);
  const columns = chart.columns.map(({ rows }) => members(rows));
  const prices = start?.slice() ?? evenPrices(chart.open.length * 32, columns);
  const slope = new Float64Array(prices.length);
  let best = { prices, value: Number.NEGATIVE_INFINITY };
  let [pace, stalled] = [1, 0];
  for (let round = start ? LATER_ROUNDS : FIRST_ROUNDS; round > 0; round--) {
    deadline.spend(columns.length * 4);
    let value = 0;
    for (const row of open) {
      value += prices[row] as number;
      slope[row] = 1;
    }
    for (const rows of columns) {
      let cost = 1;
      for (let at = 0; at < rows.length; at++) cost -= prices[rows[at] as number] as number;
      if (cost >= 0) continue;
      value += cost;
      for (const row of rows) slope[row] = (slope[row] as number) - 1;
    }
    if (value > best.value) [best, stalled] = [{ prices: prices.slice(), value }, 0];
    else if (++stalled % 4 === 0) pace /= 2;
    if (exceeds(value, budget)) break;

    let steepness = 0;
    for (const row of open) {
      if (prices[row] === 0 && (slope[row] as number) < 0) slope[row] = 0;
      steepness += (slope[row] as number) ** 2;
    }
    if (steepness === 0) break;
    const step = (pace * (budget + 0.3 - value)) / steepness;
    for (const row of open) prices[row] = Math.max(0, (prices[row] as number) + step * (slope[row] as number));
  }
  return best;
}

/** Each row pays its share of the widest column that covers it. */
function evenPrices(rowCount: number, columns: number[][]): Prices {
  const prices = new Float64Array(rowCount).fill(1);
  for (const rows of columns) for (const row of rows) prices[row] = Math.min(prices[row] as number, 1 / rows.length);
  return prices;
}
