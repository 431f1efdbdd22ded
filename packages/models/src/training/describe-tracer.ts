import type { Day } from "@teachline/domain/calendar";
import type { RatingSource } from "@teachline/domain/evidence";
import { leanOf } from "../tracer/raters";
import type { KeywordTraits, Tracer } from "../tracer/tracer";
import { mean } from "./backtest";

/** Standard deviations and means in points. Nothing here is about any one observer. */
export type TracerSummary = {
  sources: {
    source: RatingSource;
    /** How far one rating alone typically lies from the truth, before any rater or habit is known. */
    error: number;
    /** How far above the average observer the source rates the average teacher. */
    lean: number;
  }[];
  /** As measured. One that training has learned is a rater's severity. */
  quizLean: number;
  /** The whole lean of each day's feedback that has one of its own, the latest first. */
  campaignLeans: { day: Day; lean: number }[];
  priorLevel: number;
  growthPerYear: number;
  /** Of a dimension's change in a year, around that growth. */
  driftPerYear: number;
  severitySpread: number;
  knownObservers: number;
  graphCorrects: boolean;
};

export function describeTracer(tracer: Tracer): TracerSummary {
  const { keywords, sources, prior, growth, drift, severities, graph, measuredLeans } = tracer;
  // Training may put a change that all keywords share into their traits, so the figures are the average keyword's.
  const average = (trait: keyof KeywordTraits, absent: number): number =>
    mean(keywords.map((one) => one[trait] ?? absent));
  const noiseScale = average("noiseScale", 1);
  const outputs = [...graph.layers.output.values, ...(graph.layers.keywordOutput?.values ?? [])];
  return {
    sources: Object.entries(sources).map(([source, { itemSd, sittingSd, raterSd, biasSd }]) => ({
      source: source as RatingSource,
      error: Math.hypot(noiseScale * itemSd, noiseScale * sittingSd, raterSd, biasSd),
      lean: leanOf(tracer, source as RatingSource),
    })),
    quizLean: measuredLeans?.quiz ?? 0,
    campaignLeans: Object.entries(measuredLeans?.campaigns ?? {})
      .map(([day, own]) => ({ day, lean: leanOf(tracer, "feedback") + own }))
      .reverse(),
    priorLevel: prior.level + average("offset", 0),
    growthPerYear: growth.pointsPerYear,
    driftPerYear: average("spreadScale", 1) * Math.hypot(drift.spread.general, drift.spread.dimension),
    severitySpread: sources.observation.raterSd,
    knownObservers: Object.keys(severities).length,
    graphCorrects: outputs.some((weight) => weight !== 0),
  };
}
