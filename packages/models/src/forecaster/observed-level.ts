import type { RatingSource } from "@teachline/domain/evidence";
import type { HeardSitting } from "../scoring/sittings";
import { raterDoubt, ratingVariance } from "../tracer/raters";
import { type Target, targetsOf, varianceOf } from "../tracer/targets";
import type { Tracer } from "../tracer/tracer";
import { sittingMean } from "./history";

export type ObservedLevel = {
  observed: number;
  /** The variance of `observed` around the true level, by the tracer's account of the ratings behind it. */
  noiseVariance: number;
};

/** The mean of a term's ratings, each weighted by how much it says of the dimension, or null if none says anything. */
export function observedLevel(tracer: Tracer, sittings: HeardSitting[], dimension: number): ObservedLevel | null {
  const target = targetsOf(tracer).dimensions[dimension] as Target;
  let [total, totalWeight, variance] = [0, 0, 0];
  const raterErrors = new Map<unknown, number>();
  const rated = new Float64Array(target.weights.length);
  for (const sitting of sittings) {
    const { mean, weight } = sittingMean(sitting, dimension);
    if (weight === 0) continue;
    const { itemSd, raterSd } = tracer.sources[sitting.source as RatingSource];
    total += weight * mean;
    totalWeight += weight;
    const raterError = raterSd * raterDoubt(tracer, sitting);
    // Endless ratings would still share their sitting's error. The rater's is added below, as sittings share it too.
    variance += weight ** 2 * (ratingVariance(tracer, sitting, target, Number.POSITIVE_INFINITY) - raterError ** 2);
    const rater = sitting.rater || sitting;
    raterErrors.set(rater, (raterErrors.get(rater) ?? 0) + weight * raterError);
    for (const row of sitting.rows) {
      const overlap = row.target.overlaps[dimension] as number;
      variance += row.count * (overlap * itemSd * row.target.noiseScale) ** 2;
      for (const keyword of row.target.members) {
        (rated[keyword] as number) += row.count * overlap * (row.target.weights[keyword] as number);
      }
    }
  }
  if (totalWeight === 0) return null;
  for (const error of raterErrors.values()) variance += error ** 2;
  // The few keywords that happened to be rated are not the whole dimension.
  const mismatch = rated.map((weight, keyword) => weight / totalWeight - (target.weights[keyword] as number));
  return {
    observed: total / totalWeight,
    noiseVariance:
      variance / totalWeight ** 2 + varianceOf(targetsOf(tracer).correlations, tracer.prior.spread, mismatch),
  };
}
