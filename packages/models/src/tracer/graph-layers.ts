import { sigmoid, tanh } from "@teachline/tensor/ops/activations";
import { add, div, matmul, mul, sqrt, square, sub } from "@teachline/tensor/ops/arithmetic";
import { concat } from "@teachline/tensor/ops/indexing";
import { broadcastTo, fill, reshape, squeeze, transpose, unsqueeze } from "@teachline/tensor/ops/layout";
import { scan } from "@teachline/tensor/scan";
import type { FloatType, Tensor } from "@teachline/tensor/tensor";
import { mentionSettings } from "./mentions";
import { matrix, type TracerParameters } from "./parameters";
import { targetsOf } from "./targets";
import type { Tracer } from "./tracer";

/** What each node knows after a sitting. All are [sittings, batch, keywords] unless marked. */
export type GraphSteps = {
  level: Tensor;
  variance: Tensor;
  use: Tensor;
  mention: Tensor;
  /** 1 where the sitting rated the keyword or one of its dimensions. */
  touched: Tensor;
  /** [sittings, batch] 1 for a sitting, 0 for padding. */
  active: Tensor;
};

/** Points to one unit of a node's features. */
const FEATURE_SCALE = 25;

/**
 * The paper's two graph convolutions, then a gated update of each keyword's embedding, once for each sitting.
 * Embeddings are [batch, embedding size, keywords], and the correction is [sittings, batch, keywords], in points.
 * Keywords lie along the last axis, because ONNX Runtime is fast on long rows.
 */
export function runGraphLayers(
  tracer: Tracer,
  parameters: TracerParameters,
  embedding: Tensor,
  steps: GraphSteps,
): { embedding: Tensor; correction: Tensor } {
  const type = embedding.type as FloatType;
  const { shape } = steps.use;
  const importance = matrix([tracer.keywords.map((keyword) => keyword.importance)], type);
  const features = [
    div(sub(steps.level, 50), FEATURE_SCALE),
    div(steps.variance, FEATURE_SCALE ** 2),
    steps.use,
    broadcastTo(importance, shape),
    steps.touched,
    fill(shape, 1, type),
    steps.mention,
    // An earlier version has no weights for the features that came after it.
  ].slice(0, tracer.graph.layers.convolution1.shape[0]);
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

  const { state, outputs } = scan({ state: { embedding }, sequences }, (before, step) => {
    const propagate = neighbourMean(tracer, step.use, step.mention);
    const first = tanh(apply(parameters.convolution1, propagate(step.features)));
    const second = tanh(apply(parameters.convolution2, propagate(first)));
    const both = concat([second, before.embedding], -2);
    const gate = mul(step.active, sigmoid(apply(parameters.gate, both)));
    const after = add(before.embedding, mul(gate, sub(tanh(apply(parameters.candidate, both)), before.embedding)));
    return { state: { embedding: after }, outputs: { raw: apply(parameters.output, after) } };
  });
  return { embedding: state.embedding, correction: mul(tracer.graph.maxCorrection, tanh(squeeze(outputs.raw, -2))) };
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
