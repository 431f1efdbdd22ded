import { add, div, matmul, mul, sqrt, square, sub } from "@teachline/tensor/ops/arithmetic";
import { concat, gather, slice } from "@teachline/tensor/ops/indexing";
import { fill, reshape, squeeze, transpose, unsqueeze } from "@teachline/tensor/ops/layout";
import { clip, max, min } from "@teachline/tensor/ops/logic";
import { sum } from "@teachline/tensor/ops/reductions";
import { scan } from "@teachline/tensor/scan";
import type { FloatType, Tensor } from "@teachline/tensor/tensor";
import { readAnswer } from "./answers";
import { errorLoadings } from "./error-loadings";
import { errorCount } from "./filter-layout";
import { matrix, type TracerParameters } from "./parameters";
import { targetsOf } from "./targets";
import type { Tracer } from "./tracer";

/** One rating for each step and teacher. All are [steps, batch] unless marked. */
export type FilterSteps = {
  /** int32 indexes of the target and of the rating source. */
  target: Tensor;
  source: Tensor;
  value: Tensor;
  /** How many ratings `value` is the mean of, or 0 for padding. */
  count: Tensor;
  /** The years of drift, and of growth, since the teacher's first rating. */
  clock: Tensor;
  growthClock: Tensor;
  /** The target's weighted mean of use. */
  targetUse: Tensor;
  /** The points by which the item is harder than its target's usual. */
  difficulty: Tensor;
  /** [steps, batch, rater slots] The rater's doubt in their slot, or all zero for an unnamed rater. */
  raterSlot: Tensor;
  /** [steps, batch, errors] 1 where a new sitting or rater takes over that error. */
  forget: Tensor;
};

export type FilterState = {
  /** [batch, 2, size] The mean less the prior's, as if there were no logs; and the same filter run on use for ratings. */
  shift: Tensor;
  /** [batch, size, size] What the ratings have taken off the covariance. */
  explained: Tensor;
  /** [batch, 1, targets] What they have taken off each target's variance. */
  explainedVariance: Tensor;
};

/**
 * A Kalman filter with one step for each rating, y = h x + noise.
 *
 * The covariance is held as P = prior + clock * drift - explained. Only `explained` is state, so drift costs nothing
 * inside the scan, and an error is forgotten by zeroing its row and column. Errors have variance 1 and enter h
 * multiplied by their standard deviation.
 *
 * Ratings already show the lift from use, so it must come off them. The filter is linear, so filtering
 * y - lift * use equals filtering y and use apart and subtracting. Kept apart, the use that the ratings have absorbed
 * can be held within 0 to 1, and then no pattern of logs moves a level by more than the lift.
 */
export function runFilter(
  tracer: Tracer,
  parameters: TracerParameters,
  start: FilterState,
  steps: FilterSteps,
): {
  state: FilterState;
  /** [steps, batch, 1, 1] Each rating less its prediction, and that difference's variance: all that a likelihood needs. */
  surprise: Tensor;
  surpriseVariance: Tensor;
  /** [steps, batch, 1, 1] The mean and variance of each rating before it was heard, without its item's error or use. */
  expected: Tensor;
  expectedVariance: Tensor;
  /** Each target's level and variance, along a new last axis: at int32 positions, step * batch + teacher, or at all. */
  estimatesAt(positions?: Tensor): { level: Tensor; levelWithoutLogs: Tensor; variance: Tensor };
} {
  const targets = targetsOf(tracer);
  const type = steps.value.type as FloatType;
  const keywordCount = targets.keywords.length;
  const column = (x: Tensor): Tensor => unsqueeze(x, -1);
  const row = (x: Tensor): Tensor => unsqueeze(x, -2);
  const weighParts = (spread: Tensor, parts: Tensor): Tensor => matmul(row(square(spread)), parts);

  const weights = matrix(
    targets.all.map((target) => target.weights),
    type,
  );
  const correlations = matrix(
    targets.correlations.map((rows) => rows.flatMap((values) => [...values])),
    type,
  );
  const scales = matmul(column(parameters.spreadScale), row(parameters.spreadScale));
  // [targets, keywords] The covariance of each target's level with each keyword's.
  const covariance = (spread: Tensor): Tensor =>
    matmul(weights, mul(scales, reshape(weighParts(spread, correlations), [keywordCount, keywordCount])));
  // [targets]
  const ofTargets = (trait: Tensor): Tensor => squeeze(matmul(weights, column(trait)), -1);
  const offsets = ofTargets(parameters.offset);
  const [prior, drift] = [covariance(parameters.priorSpread), covariance(parameters.driftSpread)];

  const active = column(min(steps.count, 1));
  const noiseScale = gather(ofTargets(parameters.noiseScale), steps.target);
  const errors = errorLoadings(targets, parameters, steps, noiseScale);
  const withErrors = (ofKeywords: Tensor, ofErrors: Tensor): Tensor =>
    tracer.binary ? ofKeywords : concat([ofKeywords, ofErrors], -1);
  const h = mul(withErrors(gather(weights, steps.target), errors), active);
  const keywordsPh = add(gather(prior, steps.target), mul(column(steps.clock), gather(drift, steps.target)));
  const keep = withErrors(fill([...steps.value.shape, keywordCount], 1, type), sub(1, steps.forget));
  const priorMean = column(add(parameters.priorLevel, mul(parameters.growth, steps.growthClock)));
  const lean = sub(add(gather(offsets, steps.target), gather(parameters.biasMean, steps.source)), steps.difficulty);
  const usual = add(priorMean, column(lean));
  const itemVariance = div(square(mul(gather(parameters.itemSd, steps.source), noiseScale)), max(steps.count, 1));
  const sequences = {
    h: row(h),
    hColumn: column(h),
    unexplainedPh: row(mul(withErrors(keywordsPh, errors), active)),
    keep: row(keep),
    keepColumn: column(keep),
    usual: column(usual),
    value: column(column(steps.value)),
    heard: column(concat([sub(column(steps.value), usual), column(steps.targetUse)], -1)),
    itemVariance: column(column(itemVariance)),
  };
  // [size, targets]
  const toTargets = transpose(withErrors(weights, fill([targets.all.length, errorCount(tracer)], 0, type)));

  const { state, outputs } = scan({ state: start, sequences }, (before, step) => {
    // Answers share no errors, so there is nothing to forget.
    const kept = tracer.binary ? before.shift : mul(before.shift, step.keep);
    const explained = tracer.binary ? before.explained : mul(before.explained, matmul(step.keepColumn, step.keep));
    const ph = sub(step.unexplainedPh, matmul(step.h, explained));
    const foreseen = matmul(kept, step.hColumn);
    const expected = add(step.usual, slice(foreseen, -2, 0, 1));
    const expectedVariance = matmul(ph, step.hColumn);
    const { surprise, surpriseVariance } = tracer.binary
      ? readAnswer(step.value, expected, expectedVariance, step.itemVariance)
      : { surprise: sub(step.heard, foreseen), surpriseVariance: add(expectedVariance, step.itemVariance) };
    // Sharing the root between both factors keeps `explained` exactly symmetric, so half of it can be stored.
    const root = sqrt(surpriseVariance);
    const gain = div(ph, root);
    const shift = add(kept, matmul(div(surprise, root), gain));
    const explainedVariance = add(before.explainedVariance, square(matmul(gain, toTargets)));
    return {
      state: { shift, explained: add(explained, matmul(transpose(gain), gain)), explainedVariance },
      outputs: { shift, explainedVariance, surprise, surpriseVariance, expected, expectedVariance },
      // On answers the gradient then needs no step's covariance.
      stored: [ph],
    };
  });

  const lessLift = (rows: Tensor, bound: (use: Tensor) => Tensor): Tensor =>
    sub(slice(rows, -2, 0, 1), mul(parameters.lift, bound(slice(rows, -2, 1, 2))));
  return {
    state,
    surprise: lessLift(outputs.surprise, (use) => use),
    surpriseVariance: outputs.surpriseVariance,
    expected: outputs.expected,
    expectedVariance: outputs.expectedVariance,
    estimatesAt(positions) {
      const at = (x: Tensor): Tensor => (positions ? gather(reshape(x, [-1, ...x.shape.slice(2)]), positions) : x);
      const varianceOf = (targetCovariance: Tensor): Tensor => sum(mul(targetCovariance, weights), -1);
      const unexplained = add(varianceOf(prior), mul(at(column(steps.clock)), varianceOf(drift)));
      const shifts = matmul(at(outputs.shift), toTargets);
      const levelBy = (shift: Tensor): Tensor => add(add(at(priorMean), offsets), squeeze(shift, -2));
      return {
        level: levelBy(lessLift(shifts, (use) => clip(use, 0, 1))),
        levelWithoutLogs: levelBy(slice(shifts, -2, 0, 1)),
        variance: sub(unexplained, squeeze(at(outputs.explainedVariance), -2)),
      };
    },
  };
}
