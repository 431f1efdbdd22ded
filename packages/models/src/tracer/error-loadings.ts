import { RATING_SOURCES } from "@teachline/domain/evidence";
import { add, mul, sqrt, square } from "@teachline/tensor/ops/arithmetic";
import { concat, gather, slice } from "@teachline/tensor/ops/indexing";
import { unsqueeze } from "@teachline/tensor/ops/layout";
import { cast, equal } from "@teachline/tensor/ops/logic";
import { sum } from "@teachline/tensor/ops/reductions";
import { constant, type FloatType, type Tensor } from "@teachline/tensor/tensor";
import type { FilterSteps } from "./filter";
import { matrix, type TracerParameters } from "./parameters";
import { OBSERVED_SOURCES } from "./raters";
import { type Targets, weightedMean } from "./targets";

/** [steps, batch, errors] The standard deviation with which each shared error enters each rating. */
export function errorLoadings(
  { all, groups }: Targets,
  parameters: TracerParameters,
  { source, target, raterSlot }: FilterSteps,
  noiseScale: Tensor,
): Tensor {
  const type = raterSlot.type as FloatType;
  const scale = unsqueeze(noiseScale, -1);
  const ofSource = (values: Tensor): Tensor => unsqueeze(gather(values, source), -1);
  const oneHot = matrix(
    RATING_SOURCES.map((a) => RATING_SOURCES.map((b) => Number(a === b))),
    type,
  );
  const raterSd = ofSource(parameters.raterSd);
  // An unnamed rater cannot be known again, so their severity joins the sitting's error.
  const unnamed = cast(equal(sum(raterSlot, -1, { keepAxes: true }), 0), type);
  const sitting = sqrt(add(square(mul(scale, ofSource(parameters.sittingSd))), mul(unnamed, square(raterSd))));
  const loadings = [sitting, gather(mul(oneHot, parameters.biasSd), source), mul(raterSlot, raterSd)];
  if (!parameters.lessonSd) return concat(loadings, -1);

  const observed = RATING_SOURCES.map((one) => Number(OBSERVED_SOURCES.includes(one)));
  const seen = ofSource(constant(observed, [observed.length], type));
  const shares = matrix(
    all.map((one) => groups.map((group) => weightedMean(one, group))),
    type,
  );
  const shared = sum(mul(shares, slice(parameters.lessonSd, 0, 0, groups.length)), -1, { keepAxes: true });
  const own = mul(shares, slice(parameters.lessonSd, 0, groups.length, 2 * groups.length));
  return concat([...loadings, mul(seen, gather(concat([shared, own], -1), target))], -1);
}
