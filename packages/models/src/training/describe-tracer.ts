import type { RatingSource } from "@teachline/domain/evidence";
import type { Tracer } from "../tracer/tracer";

/** Standard deviations and means in points. Nothing here is about any one observer. */
export type TracerSummary = {
  sources: {
    source: RatingSource;
    /** How far one rating alone typically lies from the truth, before any rater or habit is known. */
    error: number;
    /** How far above the average observer the source rates the average teacher. */
    lean: number;
  }[];
  priorLevel: number;
  growthPerYear: number;
  /** Of a dimension's change in a year, around that growth. */
  driftPerYear: number;
  severitySpread: number;
  knownObservers: number;
  graphCorrects: boolean;
};

export function describeTracer({ sources, prior, growth, drift, severities, graph }: Tracer): TracerSummary {
  const outputs = [...graph.layers.output.values, ...(graph.layers.keywordOutput?.values ?? [])];
  return {
    sources: Object.entries(sources).map(([source, { itemSd, sittingSd, raterSd, biasSd, biasMean = 0 }]) => ({
      source: source as RatingSource,
      error: Math.hypot(itemSd, sittingSd, raterSd, biasSd),
      lean: biasMean,
    })),
    priorLevel: prior.level,
    growthPerYear: growth.pointsPerYear,
    driftPerYear: Math.hypot(drift.spread.general, drift.spread.dimension),
    severitySpread: sources.observation.raterSd,
    knownObservers: Object.keys(severities).length,
    graphCorrects: outputs.some((weight) => weight !== 0),
  };
}
