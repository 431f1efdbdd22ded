import { RATING_SOURCES } from "@teachline/domain/evidence";
import { constant, type FloatType, type Tensor } from "@teachline/tensor/tensor";
import { type GraphLayer, type SourceNoise, SPREAD_PARTS, type Spread, type Tracer } from "./tracer";

/** What training may change, as tensors. Spreads are [spread parts], and each kind of noise is [rating sources]. */
export type TracerParameters = Record<
  "priorLevel" | "priorSpread" | "driftSpread" | "growth" | "lift" | keyof SourceNoise | GraphLayer,
  Tensor
>;

/** A tracer's own values, as constants. */
export function parametersOf(tracer: Tracer, type: FloatType = "float32"): TracerParameters {
  const vector = (values: number[]): Tensor => constant(values, [values.length], type);
  const spread = (parts: Spread): Tensor => vector(SPREAD_PARTS.map((part) => parts[part]));
  const noise = (kind: keyof SourceNoise): Tensor =>
    vector(RATING_SOURCES.map((source) => tracer.sources[source][kind]));
  const layer = (name: GraphLayer): Tensor =>
    constant(tracer.graph.layers[name].values, tracer.graph.layers[name].shape, type);
  return {
    priorLevel: vector([tracer.prior.level]),
    priorSpread: spread(tracer.prior.spread),
    driftSpread: spread(tracer.drift.spread),
    growth: vector([tracer.growth.pointsPerYear]),
    lift: vector([tracer.use.lift]),
    itemSd: noise("itemSd"),
    sittingSd: noise("sittingSd"),
    raterSd: noise("raterSd"),
    biasSd: noise("biasSd"),
    convolution1: layer("convolution1"),
    convolution2: layer("convolution2"),
    gate: layer("gate"),
    candidate: layer("candidate"),
    output: layer("output"),
  };
}

/** A constant matrix from its rows. */
export function matrix(rows: Iterable<number>[], type: FloatType): Tensor {
  const values = rows.flatMap((row) => [...row]);
  return constant(values, [rows.length, values.length / rows.length], type);
}
