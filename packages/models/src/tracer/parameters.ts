import { RATING_SOURCES } from "@teachline/domain/evidence";
import { constant, type FloatType, type Tensor } from "@teachline/tensor/tensor";
import { leanOf } from "./raters";
import {
  type GraphLayer,
  type KeywordTraits,
  type SourceNoise,
  SPREAD_PARTS,
  type Spread,
  type Tracer,
} from "./tracer";

type Name =
  | "priorLevel"
  | "priorSpread"
  | "driftSpread"
  | "growth"
  | "lift"
  | keyof SourceNoise
  | keyof KeywordTraits
  | GraphLayer;

/**
 * What training may change. Spreads are [spread parts], each kind of noise is [rating sources], and each trait is
 * [keywords].
 */
export type TracerParameters<Value = Tensor> = Record<Name, Value> & { lessonSd?: Value; keywordOutput?: Value };

/** A tracer's own values, as constants. */
export function parametersOf(tracer: Tracer, type: FloatType = "float32"): TracerParameters {
  const vector = (values: number[]): Tensor => constant(values, [values.length], type);
  const spread = (parts: Spread): Tensor => vector(SPREAD_PARTS.map((part) => parts[part]));
  const noise = (kind: keyof SourceNoise): Tensor =>
    vector(RATING_SOURCES.map((source) => tracer.sources[source][kind] ?? 0));
  const trait = (name: keyof KeywordTraits, usual: number): Tensor =>
    vector(tracer.keywords.map((keyword) => keyword[name] ?? usual));
  const layers = Object.entries(tracer.graph.layers).map(([name, { values, shape }]) => [
    name,
    constant(values, shape, type),
  ]);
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
    biasMean: vector(RATING_SOURCES.map((source) => leanOf(tracer, source))),
    offset: trait("offset", 0),
    spreadScale: trait("spreadScale", 1),
    noiseScale: trait("noiseScale", 1),
    ...(tracer.lessons && { lessonSd: vector([...tracer.lessons.sharedSd, ...tracer.lessons.ownSd]) }),
    ...(Object.fromEntries(layers) as Record<GraphLayer, Tensor>),
  };
}

/** The inverse of `parametersOf`. Six digits are all that float32 holds. */
export function withParameters(tracer: Tracer, parameters: TracerParameters<ArrayLike<number>>): Tracer {
  const all = (name: keyof TracerParameters): number[] =>
    Array.from(parameters[name] ?? [], (value) => Number(value.toPrecision(6)));
  const at = (name: keyof TracerParameters, index = 0): number => all(name)[index] as number;
  const named = <Key extends keyof TracerParameters>(names: Key[], index: number): Record<Key, number> =>
    Object.fromEntries(names.map((name) => [name, at(name, index)])) as Record<Key, number>;
  const spread = (name: Name): Spread =>
    Object.fromEntries(SPREAD_PARTS.map((part, index) => [part, at(name, index)])) as Spread;
  const sources = RATING_SOURCES.map((source, index) => [
    source,
    named(["itemSd", "sittingSd", "raterSd", "biasSd", "biasMean"], index),
  ]);
  const layers = Object.entries(tracer.graph.layers).map(([name, { shape }]) => [
    name,
    { shape, values: all(name as GraphLayer) },
  ]);
  const lessonSd = all("lessonSd");
  return {
    ...tracer,
    keywords: tracer.keywords.map((keyword, index) => ({
      ...keyword,
      ...named(["offset", "spreadScale", "noiseScale"], index),
    })),
    prior: { level: at("priorLevel"), spread: spread("priorSpread") },
    drift: { ...tracer.drift, spread: spread("driftSpread") },
    growth: { ...tracer.growth, pointsPerYear: at("growth") },
    use: { ...tracer.use, lift: at("lift") },
    sources: Object.fromEntries(sources),
    ...(tracer.lessons && {
      lessons: { sharedSd: lessonSd.slice(0, lessonSd.length / 2), ownSd: lessonSd.slice(lessonSd.length / 2) },
    }),
    graph: { ...tracer.graph, layers: Object.fromEntries(layers) },
  };
}

/** A constant matrix from its rows. */
export function matrix(rows: Iterable<number>[], type: FloatType): Tensor {
  const values = rows.flatMap((row) => [...row]);
  return constant(values, [rows.length, values.length / rows.length], type);
}
