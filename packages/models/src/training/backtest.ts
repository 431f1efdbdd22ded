import type { Term } from "@teachline/domain/terms";
import { bootstrapMeanDifference, type MeanInterval } from "@teachline/stats/bootstrap";

const RIVALS = ["inUse", "overallMean", "lastValue", "trend"] as const;
export type Rival = (typeof RIVALS)[number];
export type Method = "candidate" | Rival;

/** One held-out figure, and what each method expected of it. `teacher` is their position among those that were read. */
export type Prediction = Record<Method, number> & {
  teacher: number;
  observed: number;
  covered: { candidate: boolean; inUse: boolean };
};

export type Interval = { mean: number; low: number; high: number };

export type Backtest = {
  term: Term;
  teachers: number;
  rows: number;
  rmse: Record<Method, number>;
  /** How much lower the candidate's mean squared error is, with a 95% bootstrap interval over teachers. */
  gain: Record<Rival, Interval>;
  /** The share of observed figures inside the 80% interval, once that is widened by their own noise. */
  coverage: { candidate: number; inUse: number };
};

/** The predictions must be about two teachers or more. */
export function summariseBacktest(term: Term, predictions: Prediction[], seed: number): Backtest {
  const squared = (row: Prediction, method: Method): number => (row[method] - row.observed) ** 2;
  const gainOver = (rival: Rival): Interval =>
    meanOverTeachers(predictions, (row) => squared(row, rival) - squared(row, "candidate"), seed);
  return {
    term,
    teachers: new Set(predictions.map(({ teacher }) => teacher)).size,
    rows: predictions.length,
    rmse: forEach(["candidate", ...RIVALS], (method) => rmseOf(predictions, method)),
    gain: forEach(RIVALS, gainOver),
    coverage: forEach(["candidate", "inUse"], (model) => coverageOf(predictions, model)),
  };
}

export function isWin({ gain }: Backtest): boolean {
  return gain.inUse.low > 0 && gain.overallMean.low > 0;
}

export function rmseOf(predictions: Prediction[], method: Method): number {
  return Math.sqrt(mean(predictions.map((row) => (row[method] - row.observed) ** 2)));
}

export function coverageOf(predictions: Prediction[], model: keyof Prediction["covered"]): number {
  return mean(predictions.map(({ covered }) => Number(covered[model])));
}

/** A mean over rows, with a 95% interval from resampling whole teachers. */
export function meanOverTeachers(
  predictions: Prediction[],
  figure: (row: Prediction) => number,
  seed: number,
): Interval {
  const differences = predictions.map((row) => ({ cluster: row.teacher, difference: figure(row) }));
  const { mean, low, high } = bootstrapMeanDifference(differences, { seed }) as MeanInterval;
  return { mean, low, high };
}

export function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

function forEach<Key extends string, Value>(keys: readonly Key[], read: (key: Key) => Value): Record<Key, Value> {
  return Object.fromEntries(keys.map((key) => [key, read(key)])) as Record<Key, Value>;
}
