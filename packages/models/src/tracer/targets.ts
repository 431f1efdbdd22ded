import type { KeywordEdge } from "@teachline/domain/scoring";
import { dot } from "@teachline/stats/vectors";
import { SPREAD_PARTS, type Spread, type Tracer } from "./tracer";

/** Something that can be rated and has a level: a keyword, or a dimension as its keywords' weighted mean. */
export type Target = {
  id: string;
  /** Keywords come first, in the model's order, then dimensions. */
  index: number;
  /** [keywords] */
  weights: Float64Array;
  /** The indexes of the keywords whose weight is not zero. */
  members: number[];
  /** [dimensions] How much a rating of this target says of each dimension: the dot product of their weights. */
  overlaps: Float64Array;
  /** What a rating of it is direct evidence for: itself, and every dimension that it overlaps. */
  evidenceFor: Target[];
  /** The variance that one year adds to its level. */
  driftVariance: number;
  noiseScale: number;
};

export type Targets = {
  all: Target[];
  keywords: Target[];
  dimensions: Target[];
  byId: Map<string, Target>;
  /** [keywords][keywords] The edges' weights both ways, with a self-loop of 1. */
  adjacency: Float64Array[];
  /** [keywords][keywords] 1 wherever there is an edge or a self-loop. An edge that joins two islands may weigh 0. */
  linked: Float64Array[];
  /** [default dimensions][keywords] 1 where the keyword belongs to the dimension. */
  groups: Float64Array[];
  /** [spread parts][keywords][keywords] The correlation between keywords within each part. */
  correlations: Float64Array[][];
};

const cache = new WeakMap<Tracer, Targets>();

/** The tables that follow from a tracer's keywords, dimensions and edges, worked out once for each tracer object. */
export function targetsOf(tracer: Tracer): Targets {
  const targets = cache.get(tracer) ?? buildTargets(tracer);
  cache.set(tracer, targets);
  return targets;
}

/** The target's weighted mean of one value for each keyword. */
export function weightedMean(
  { members, weights }: Pick<Target, "members" | "weights">,
  values: ArrayLike<number>,
): number {
  let sum = 0;
  for (let member = 0; member < members.length; member++) {
    const keyword = members[member] as number;
    sum += (weights[keyword] as number) * (values[keyword] as number);
  }
  return sum;
}

/** The variance of a weighted sum of keyword levels that vary by `spread`. */
export function varianceOf(correlations: Targets["correlations"], spread: Spread, weights: Float64Array): number {
  const members: number[] = [];
  for (let keyword = 0; keyword < weights.length; keyword++) if (weights[keyword] !== 0) members.push(keyword);
  let variance = 0;
  for (const [index, part] of SPREAD_PARTS.entries()) {
    const [rows, square] = [correlations[index] as Float64Array[], spread[part] ** 2];
    for (const keyword of members) {
      variance +=
        square * (weights[keyword] as number) * weightedMean({ members, weights }, rows[keyword] as Float64Array);
    }
  }
  return variance;
}

function buildTargets(tracer: Tracer): Targets {
  const ids = tracer.keywords.map(({ id }) => id);
  const square = (entry: (row: number, column: number) => number): Float64Array[] =>
    ids.map((_, row) => Float64Array.from(ids, (_, column) => entry(row, column)));
  const identity = (): Float64Array[] => square((row, column) => Number(row === column));

  const edgeMatrix = (weigh: (edge: KeywordEdge) => number): Float64Array[] => {
    const rows = identity();
    for (const edge of tracer.edges) {
      const [from, to] = [ids.indexOf(edge.from), ids.indexOf(edge.to)];
      (rows[from] as Float64Array)[to] = weigh(edge);
      (rows[to] as Float64Array)[from] = weigh(edge);
    }
    return rows;
  };
  const adjacency = edgeMatrix((edge) => edge.weight);
  // Thinned edges are no valid correlation matrix, but the cosines between their rows always are.
  const unitRows = adjacency.map((row) => row.map((weight) => weight / Math.sqrt(dot(row, row))));
  const parts = {
    general: square(() => 1),
    dimension: square((a, b) => Number(tracer.keywords[a]?.dimension === tracer.keywords[b]?.dimension)),
    graph: square((a, b) => dot(unitRows[a] as Float64Array, unitRows[b] as Float64Array)),
    own: identity(),
  };
  const correlations = SPREAD_PARTS.map((part) => parts[part]);

  const dimensionWeights = tracer.dimensions.map(({ weights }) => Float64Array.from(ids, (id) => weights[id] ?? 0));
  const noiseScales = tracer.keywords.map(({ noiseScale = 1 }) => noiseScale);
  const all = [...parts.own, ...dimensionWeights].map((weights, index): Target => {
    const members = [...weights.keys()].filter((keyword) => weights[keyword] !== 0);
    const scaled = weights.map((weight, keyword) => weight * (tracer.keywords[keyword]?.spreadScale ?? 1));
    return {
      id: ids[index] ?? (tracer.dimensions[index - ids.length]?.id as string),
      index,
      weights,
      members,
      overlaps: Float64Array.from(dimensionWeights, (other) => dot(weights, other)),
      evidenceFor: [],
      driftVariance: varianceOf(correlations, tracer.drift.spread, scaled),
      noiseScale: dot(weights, noiseScales),
    };
  });
  const dimensions = all.slice(ids.length);
  for (const target of all) {
    target.evidenceFor = [...new Set([target, ...dimensions.filter((_, index) => target.overlaps[index] !== 0)])];
  }
  return {
    all,
    keywords: all.slice(0, ids.length),
    dimensions,
    byId: new Map(all.map((target) => [target.id, target])),
    adjacency,
    linked: edgeMatrix(() => 1),
    groups: [...new Set(tracer.keywords.map(({ dimension }) => dimension))].map((group) =>
      Float64Array.from(tracer.keywords, ({ dimension }) => Number(dimension === group)),
    ),
    correlations,
  };
}
