// Intraclass correlations: Shrout and Fleiss (1979), with the intervals of McGraw and Wong (1996).

import fQuantile from "@stdlib/stats-base-dists-f-quantile";
import { mean, sum } from "simple-statistics";

/**
 * 1: each subject has raters of its own. 2: the same raters, drawn from many, must agree absolutely.
 * 3: the same raters need only be consistent. A `k` form is of the raters' mean, and the others of one rater.
 */
export type IccForm = "ICC1" | "ICC2" | "ICC3" | "ICC1k" | "ICC2k" | "ICC3k";

/** `low` to `high` is the 95% interval. */
export type Icc = { value: number; low: number; high: number };

const UPPER_TAIL = 0.975;
/** A mean square this small beside the total is rounding error. */
const NEGLIGIBLE = 1e-12;

/** `ratings` is subjects × raters, with no gaps. A form is null where the ratings do not define it. */
export function intraclassCorrelations(ratings: number[][]): Record<IccForm, Icc | null> {
  const n = ratings.length;
  const k = ratings[0]?.length ?? 0;
  if (ratings.some((row) => row.length !== k)) throw new Error("Every subject needs the same number of ratings.");
  const first = ratings[0]?.[0];
  if (n < 2 || k < 2 || ratings.every((row) => row.every((rating) => rating === first))) {
    return { ICC1: null, ICC2: null, ICC3: null, ICC1k: null, ICC2k: null, ICC3k: null };
  }

  const columns = Array.from({ length: k }, (_, rater) => ratings.map((row) => row[rater] as number));
  const grand = mean(columns.map(mean));
  const squares = (values: number[]): number => values.reduce((all, value) => all + (value - grand) ** 2, 0);
  const total = sum(columns.map(squares));
  const subjects = k * squares(ratings.map(mean));
  const raters = n * squares(columns.map(mean));
  const meanSquare = (of: number, df: number): number => (of < NEGLIGIBLE * total ? 0 : of / df);
  const between = meanSquare(subjects, n - 1);
  const within = meanSquare(total - subjects, n * (k - 1));
  const judges = meanSquare(raters, k - 1);
  const error = meanSquare(total - subjects - raters, (n - 1) * (k - 1));

  /** Every form is (B − N) / (B + S). Its ends scale B, the mean square between subjects, by quantiles of F. */
  function estimate(noise: number, spread: number, df: number): Icc | null {
    const at = (scale: number): number => (scale * between - noise) / (scale * between + spread);
    const icc = {
      value: at(1),
      low: at(1 / fQuantile(UPPER_TAIL, n - 1, df)),
      high: at(fQuantile(UPPER_TAIL, df, n - 1)),
    };
    return Object.values(icc).every(Number.isFinite) ? icc : null;
  }

  // Satterthwaite's degrees of freedom for the mix of rater and error variance in form 2.
  const raterVariance = (judges - error) / n;
  const absoluteSpread = (k - 1) * error + k * raterVariance;
  const absolute = (between - error) / (between + absoluteSpread);
  const fromRaters = k * absolute * judges;
  const fromError = (n * (1 + (k - 1) * absolute) - k * absolute) * error;
  const errorDf = (n - 1) * (k - 1);
  const mixedDf =
    within === 0 ? errorDf : (fromRaters + fromError) ** 2 / (fromRaters ** 2 / (k - 1) + fromError ** 2 / errorDf);

  return {
    ICC1: estimate(within, (k - 1) * within, n * (k - 1)),
    ICC2: estimate(error, absoluteSpread, mixedDf),
    ICC3: estimate(error, (k - 1) * error, errorDf),
    ICC1k: estimate(within, 0, n * (k - 1)),
    ICC2k: estimate(error, raterVariance, mixedDf),
    ICC3k: estimate(error, 0, errorDf),
  };
}
