import type { Day } from "@teachline/domain/calendar";
import type { Network } from "./network/network";

export type Forecaster = {
  /** From a dimension's features to how far next term's observed level will lie from the tracer's level. */
  network: Network;
  /** The terms that it was trained on, and so counts the days ahead by. */
  termStartMonths: number[];
  /** The last day whose ratings it learned from. Only a later term can test it. */
  learnedThrough: Day;
  /** What the tracer's standard deviations are multiplied by, so that 80% of the validation rows were covered. */
  intervalScale: number;
};

/** The variance of a level around the network's forecast, from the tracer's. The future is always less sure than today. */
export function forecastVariance(intervalScale: number, varianceToday: number, varianceAhead: number): number {
  return Math.max(1, intervalScale ** 2) * varianceToday + intervalScale ** 2 * (varianceAhead - varianceToday);
}
