import { sigmoid, tanh } from "@teachline/tensor/ops/activations";
import { add, div, matmul, mul, sqrt, square, sub } from "@teachline/tensor/ops/arithmetic";
import { concat, slice } from "@teachline/tensor/ops/indexing";
import { broadcastTo, fill, reshape, squeeze, transpose, unsqueeze, zerosLike } from "@teachline/tensor/ops/layout";
import { max } from "@teachline/tensor/ops/logic";
import { sum } from "@teachline/tensor/ops/reductions";
import { scan } from "@teachline/tensor/scan";
import type { FloatType, Tensor } from "@teachline/tensor/tensor";
import { mentionSettings } from "./mentions";
import { matrix, type TracerParameters } from "./parameters";
import { targetsOf } from "./targets";
import type { Tracer } from "./tracer";

/** What each node knows after a sitting. All are [sittings, batch, keywords] unless marked. */
export type GraphSteps = {
  level: Tensor;
  levelWithoutLogs: Tensor;
  variance: Tensor;
  use: Tensor;
  mention: Tensor;
  /** 1 where the sitting rated the keyword or one of its dimensions. */
  touched: Tensor;
  /** That rating, from −1 to 1. */
  said: Tensor;
  /** [sittings, batch] 1 for a sitting, 0 for padding. */
  active: Tensor;
};

/** Corrections are [sittings, batch, keywords], in points: after each sitting, and just before it. */
export type GraphResult = { embedding: Tensor; correction: Tensor; correctionBefore: Tensor };

/** Points to one unit of a node's features. */
const FEATURE_SCALE = 25;

/**
 * The correction to the filter's levels. No weights could promise that logs and talk buy no level, so the structure
 * does: the layers run once knowing of neither, and once more with use, and the second run may differ from the first
 * by less than `maxUseCorrection`.
 */
export function runGraphLayers(
  tracer: Tracer,
  parameters: TracerParameters,
  embedding: Tensor,
  steps: GraphSteps,
): GraphResult {
  const { embeddingSize, maxUseCorrection } = tracer.graph;
  if (maxUseCorrection === undefined) return runPass(tracer, parameters, embedding, steps, true);
  const none = zerosLike(steps.use);
  const half = (index: number): Tensor => slice(embedding, -2, index * embeddingSize, (index + 1) * embeddingSize);
  const withoutLogs = { ...steps, level: steps.levelWithoutLogs, use: none, mention: none };
  const plain = runPass(tracer, parameters, half(0), withoutLogs, false);
  if (maxUseCorrection === 0) return plain;
  const own = runPass(tracer, parameters, half(1), { ...steps, mention: none }, true);
  const bounded = (name: keyof GraphResult): Tensor =>
    add(plain[name], mul(maxUseCorrection, tanh(div(sub(own[name], plain[name]), maxUseCorrection))));
  return {
    embedding: concat([plain.embedding, own.embedding], -2),
    correction: bounded("correction"),
    correctionBefore: bounded("correctionBefore"),
  };
}

/**
 * The paper's two graph convolutions, then a gated update of each keyword's embedding, once for each sitting.
 * Embeddings are [batch, embedding size, keywords]: keywords lie along the last axis, because ONNX Runtime is fast on
 * long rows.
 */
function runPass(
  tracer: Tracer,
  parameters: TracerParameters,
  embedding: Tensor,
  steps: GraphSteps,
  hasOwnEdges: boolean,
): GraphResult {
  const type = embedding.type as FloatType;
  const { embeddingSize, maxCorrection, layers } = tracer.graph;
  const { shape } = steps.use;
  const importance = matrix([tracer.keywords.map((keyword) => keyword.importance)], type);
  const total = (x: Tensor): Tensor => sum(x, -1, { keepAxes: true });
  const features = [
    div(sub(steps.level, 50), FEATURE_SCALE),
    div(steps.variance, FEATURE_SCALE ** 2),
    steps.use,
    broadcastTo(importance, shape),
    steps.touched,
    fill(shape, 1, type),
    steps.mention,
    steps.said,
    broadcastTo(div(total(steps.said), max(total(steps.touched), 1)), shape),
    // An earlier version has no weights for the features that came after it.
  ].slice(0, layers.convolution1.shape[0]);
  const sequences = {
    features: concat(
      features.map((feature) => unsqueeze(feature, -2)),
      -2,
    ),
    use: unsqueeze(steps.use, -2),
    mention: unsqueeze(steps.mention, -2),
    active: reshape(steps.active, [...steps.active.shape, 1, 1]),
  };
  const apply = (weights: Tensor, x: Tensor): Tensor => matmul(transpose(weights), x);
  const readOut = (x: Tensor): Tensor =>
    parameters.keywordOutput
      ? sum(mul(x, add(parameters.output, parameters.keywordOutput)), -2, { keepAxes: true })
      : apply(parameters.output, x);
  const nothing = zerosLike(importance);
  // With edges that all teachers share, the whole sum is one constant matrix.
  const sharedMean = neighbourMean(
    tracer,
    nothing,
    nothing,
  )(
    matrix(
      targetsOf(tracer).keywords.map(({ weights }) => weights),
      type,
    ),
  );
  // Two convolutions blur a node's own features, so a trained version also hands them straight to the gate.
  const skips = layers.gate.shape[0] > 2 * embeddingSize;

  const { state, outputs } = scan({ state: { embedding }, sequences }, (before, step) => {
    const propagate = hasOwnEdges
      ? neighbourMean(tracer, step.use, step.mention)
      : (x: Tensor) => matmul(x, sharedMean);
    const first = tanh(propagate(apply(parameters.convolution1, step.features)));
    const second = tanh(propagate(apply(parameters.convolution2, first)));
    const all = concat([second, before.embedding, ...(skips ? [step.features] : [])], -2);
    const gate = mul(step.active, sigmoid(apply(parameters.gate, all)));
    const after = add(before.embedding, mul(gate, sub(tanh(apply(parameters.candidate, all)), before.embedding)));
    return { state: { embedding: after }, outputs: { after: readOut(after), before: readOut(before.embedding) } };
  });
  const toPoints = (raw: Tensor): Tensor => mul(maxCorrection, tanh(squeeze(raw, -2)));
  return {
    embedding: state.embedding,
    correction: toPoints(outputs.after),
    correctionBefore: toPoints(outputs.before),
  };
}

/**
 * The sum in the paper's equation 8, h_i = sum_j w_ij / sqrt(d_i d_j) h_j, with self-loops. The weights are those of
 * `ownEdgeWeight` for `use` and `mention`, each [batch, 1, keywords]. Their denominators are folded into the scale on
 * either side.
 */
export function neighbourMean(tracer: Tracer, use: Tensor, mention: Tensor): (x: Tensor) => Tensor {
  const type = use.type as FloatType;
  const { adjacency, linked } = targetsOf(tracer);
  const scaledUse = mul(use, tracer.use.edgeScale);
  const scaledMention = mul(mention, mentionSettings(tracer).edgeScale);
  const own = concat([scaledUse, scaledMention], -2);
  const products = add(matrix(adjacency, type), mul(matrix(linked, type), matmul(transpose(own), own)));
  const inverseLength = div(1, sqrt(add(1, add(square(scaledUse), square(scaledMention)))));
  const degree = mul(inverseLength, matmul(inverseLength, products));
  const scale = div(inverseLength, sqrt(degree));
  return (x) => mul(matmul(mul(x, scale), products), scale);
}
