import { add, matmul } from "@teachline/tensor/ops/arithmetic";
import { slice } from "@teachline/tensor/ops/indexing";
import { transpose } from "@teachline/tensor/ops/layout";
import { type FloatType, input, type Tensor } from "@teachline/tensor/tensor";
import { type FilterState, type FilterSteps, runFilter } from "./filter";
import { embeddingRows, errorCount, filterSize, RATER_SLOTS } from "./filter-layout";
import { runGraphLayers } from "./graph-layers";
import { matrix, type TracerParameters } from "./parameters";
import { targetsOf } from "./targets";
import type { Tracer } from "./tracer";

/** What a run starts from and hands on. */
export type Carried = keyof FilterState | "embedding";
export type TracerInput =
  Carried | keyof FilterSteps | "sittingEnd" | "sittingActive" | "use" | "mention" | "touched" | "said";
export type TracerOutput = Carried | "level" | "variance";

/**
 * The whole tracer, for serving (constant parameters) and for training (parameters as inputs), over a padded batch of
 * any size. `level` and `variance` are [sittings, batch, targets], without the lift from use.
 */
export function tracerGraph(
  tracer: Tracer,
  parameters: TracerParameters,
): {
  inputs: Record<TracerInput, Tensor>;
  outputs: Record<TracerOutput, Tensor>;
  surprise: Tensor;
  surpriseVariance: Tensor;
  expected: Tensor;
  expectedVariance: Tensor;
  correctionBefore: Tensor;
} {
  const type = parameters.priorLevel.type as FloatType;
  const targets = targetsOf(tracer);
  const [size, keywordCount] = [filterSize(tracer), tracer.keywords.length];
  const perRating = (...rest: number[]): Tensor => input(["steps", "batch", ...rest], type);
  // Each answer is a sitting of its own.
  const perSitting = tracer.binary ? perRating : (...rest: number[]) => input(["sittings", "batch", ...rest], type);

  const start: FilterState = {
    shift: input(["batch", 2, size], type),
    explained: input(["batch", size, size], type),
    explainedVariance: input(["batch", 1, targets.all.length], type),
  };
  const steps: FilterSteps = {
    target: input(["steps", "batch"], "int32"),
    source: input(["steps", "batch"], "int32"),
    value: perRating(),
    count: perRating(),
    clock: perRating(),
    growthClock: perRating(),
    targetUse: perRating(),
    difficulty: perRating(),
    raterSlot: perRating(RATER_SLOTS),
    forget: perRating(errorCount(tracer)),
  };
  const sittings = {
    sittingEnd: input(["sittings", "batch"], "int32"),
    sittingActive: perSitting(),
    use: perSitting(keywordCount),
    mention: perSitting(keywordCount),
    touched: perSitting(keywordCount),
    said: perSitting(keywordCount),
  };
  const embedding = input(["batch", embeddingRows(tracer), keywordCount], type);

  const { state, estimatesAt, ...surprises } = runFilter(tracer, parameters, start, steps);
  const { level, levelWithoutLogs, variance } = estimatesAt(tracer.binary ? undefined : sittings.sittingEnd);
  const layers = runGraphLayers(tracer, parameters, embedding, {
    level: slice(level, -1, 0, keywordCount),
    levelWithoutLogs: slice(levelWithoutLogs, -1, 0, keywordCount),
    variance: slice(variance, -1, 0, keywordCount),
    use: sittings.use,
    mention: sittings.mention,
    touched: sittings.touched,
    said: sittings.said,
    active: sittings.sittingActive,
  });
  const weights = matrix(
    targets.all.map((target) => target.weights),
    type,
  );
  const corrected = add(level, matmul(layers.correction, transpose(weights)));
  return {
    inputs: { ...start, embedding, ...steps, ...sittings },
    outputs: { ...state, embedding: layers.embedding, level: corrected, variance },
    correctionBefore: layers.correctionBefore,
    ...surprises,
  };
}
