import type { Estimate } from "@teachline/domain/scoring";
import { toEstimate, withinScale } from "./projection";

/** The default errors of an observer's rating together: the item's, the sitting's and the observer's. */
const RATING_SD = 16;
const LOGISTIC_SCALE = (RATING_SD * Math.sqrt(3)) / Math.PI;

/**
 * No rating can pass the end of the scale, so near it the mean rating falls short of the true level. With logistic
 * errors of scale s, a mean rating d points from the end falls short by −s ln(1 − e^(−d/s)).
 */
function hiddenByEnd(pointsFromEnd: number): number {
  return -LOGISTIC_SCALE * Math.log1p(-Math.exp(-pointsFromEnd / LOGISTIC_SCALE));
}

/** The level is what an average observer would give. Its interval also reaches as far as the scale's ends may hide. */
export function toLevelEstimate(mean: number, variance: number): Estimate {
  const { level, low, high } = toEstimate(mean, variance);
  return { level, low: withinScale(low - hiddenByEnd(low)), high: withinScale(high + hiddenByEnd(100 - high)) };
}
