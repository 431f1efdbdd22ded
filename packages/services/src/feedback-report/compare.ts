import type { Sample } from "@teachline/stats/moments";
import { fitRandomEffects, type Normal, shrink } from "@teachline/stats/shrinkage";
import { welch } from "@teachline/stats/student-t";
import { tenths } from "./score";

/** A smaller difference is called none, however many students stand behind it. */
const MIN_CLEAR_POINTS = 3;
/** A few teachers often look all alike, and a spread of zero would erase any difference. */
const MIN_TEACHER_SPREAD_POINTS = 5;
const REACH_95 = 1.959964;

export type Verdict = "higher" | "lower" | "unclear";

/** The shrunken difference in points, with its 95% interval. */
export type Difference = { points: number; low: number; high: number; verdict: Verdict };

/** The variances of teachers' true scores, and of one teacher's students. */
export type Spread = { between: number; within: number };

export function spreadOf(teachers: Sample[]): Spread {
  const fit = fitRandomEffects(teachers);
  return { between: Math.max(fit?.between ?? 0, MIN_TEACHER_SPREAD_POINTS ** 2), within: fit?.within ?? 0 };
}

/** A small class may agree by chance, so its students count as at least as varied as the campaign's. */
function cautious(sample: Sample, { within }: Spread): Sample {
  return { ...sample, variance: Math.max(sample.variance, within) };
}

export function compareWithUnit(own: Sample, unit: Sample, spread: Spread): Difference {
  const { variance, count } = cautious(own, spread);
  return judge({ mean: own.mean - unit.mean, variance: variance / count }, spread);
}

/** The error of the change is Welch's, widened as his t distribution widens its interval. */
export function compareWithEarlier(own: Sample, earlier: Sample, spread: Spread): Difference | null {
  const test = welch(cautious(own, spread), cautious(earlier, spread));
  return test && judge({ mean: test.difference, variance: ((test.high - test.difference) / REACH_95) ** 2 }, spread);
}

function judge(observed: Normal, { between }: Spread): Difference {
  const { mean, variance } = shrink(observed, { mean: 0, variance: between });
  const reach = REACH_95 * Math.sqrt(variance);
  const clear = Math.abs(mean) >= Math.max(reach, MIN_CLEAR_POINTS);
  const direction = mean > 0 ? "higher" : "lower";
  return {
    points: tenths(mean),
    low: tenths(mean - reach),
    high: tenths(mean + reach),
    verdict: clear ? direction : "unclear",
  };
}
