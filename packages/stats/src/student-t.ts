import cdf from "@stdlib/stats-base-dists-t-cdf";
import quantile from "@stdlib/stats-base-dists-t-quantile";
import type { Sample } from "./moments";

export type Interval = { low: number; high: number };
export type Welch = Interval & { difference: number; standardError: number; t: number; df: number; p: number };

/** How many standard errors an interval reaches to each side. */
export function tReach(confidence: number, df: number): number {
  return quantile((1 + confidence) / 2, df);
}

/**
 * Welch's two-sided test of the first mean less the second, with Satterthwaite's degrees of freedom.
 * Null if a sample has fewer than two values, or neither varies.
 */
export function welch(a: Sample, b: Sample): Welch | null {
  const [errorA, errorB] = [a.variance / a.count, b.variance / b.count];
  if (a.count < 2 || b.count < 2 || errorA + errorB === 0) return null;
  const difference = a.mean - b.mean;
  const standardError = Math.sqrt(errorA + errorB);
  const df = (errorA + errorB) ** 2 / (errorA ** 2 / (a.count - 1) + errorB ** 2 / (b.count - 1));
  const t = difference / standardError;
  const reach = tReach(0.95, df) * standardError;
  const p = 2 * cdf(-Math.abs(t), df);
  return { difference, standardError, t, df, p, low: difference - reach, high: difference + reach };
}
