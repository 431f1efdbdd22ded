import type { Random } from "@teachline/stats/random";
import { add, exp, mul } from "@teachline/tensor/ops/arithmetic";
import { defaultTracer } from "../default-tracer";
import { initialLayers } from "../initial-layers";
import { cosineEdges } from "../text-edges";
import { SPREAD_PARTS, type Tracer } from "../tracer";
import { factors } from "../training/filter-tuning";
import { type Tuning, zeros } from "../training/knobs";
import { type Learner, OTHER_KEYWORD } from "./learners";

/** The cost of an answer grows with the square of this. */
const MAX_KEYWORDS = 200;
/** Enough learners to tell which keywords go together. */
const EDGE_LEARNERS = 5000;
export const POINTS_PER_LOGIT = 10;
const EMBEDDING = 8;
/** A keyword's share of right answers starts as if it had this many more at the overall share. */
const PRIOR_ANSWERS = 20;

/** An untrained tracer over the file's keywords. Two are neighbours when the same learners practise both. */
export function exerciseTracer(learners: Learner[], hasGraph: boolean, random: Random): Tracer {
  const tallies = new Map<string, { count: number; total: number; learners: Set<string> }>();
  const all = { count: 2, total: 1 };
  for (const [index, { answers }] of learners.entries()) {
    for (const { keyword, score } of answers) {
      const tally = tallies.get(keyword) ?? { count: 0, total: 0, learners: new Set() };
      tallies.set(keyword, tally);
      for (const one of [tally, all]) [one.count, one.total] = [one.count + 1, one.total + score];
      if (index % Math.ceil(learners.length / EDGE_LEARNERS) === 0) tally.learners.add(String(index));
    }
  }
  const kept = [...tallies].sort(([, a], [, b]) => b.count - a.count).slice(0, MAX_KEYWORDS);
  const share = all.total / all.count;
  const points = (chance: number): number => POINTS_PER_LOGIT * Math.log(chance / (1 - chance));
  const keywords = kept.map(([id, { count, total }]) => ({
    id,
    dimension: "",
    importance: 1,
    offset: points((total + PRIOR_ANSWERS * share) / (count + PRIOR_ANSWERS)) - points(share),
  }));
  keywords.push({ id: OTHER_KEYWORD, dimension: "", importance: 1, offset: 0 });

  const defaults = defaultTracer();
  const graph = Number(hasGraph);
  const keywordOutput = { shape: [EMBEDDING, keywords.length], values: zeros(EMBEDDING * keywords.length) };
  return {
    ...defaults,
    binary: true,
    keywords,
    dimensions: [],
    edges: hasGraph
      ? cosineEdges(
          kept.map(([id]) => id),
          kept.map(([, tally]) => [...tally.learners]),
        )
      : [],
    prior: { level: 50 + points(share), spread: { general: 7, dimension: 0, graph: 4 * graph, own: 6 } },
    drift: { ...defaults.drift, spread: { general: 10, dimension: 0, graph: 8 * graph, own: 15 } },
    growth: { ...defaults.growth, pointsPerYear: 0 },
    sources: { ...defaults.sources, assessment: { itemSd: POINTS_PER_LOGIT, sittingSd: 0, raterSd: 0, biasSd: 0 } },
    graph: {
      embeddingSize: EMBEDDING,
      maxCorrection: 4 * POINTS_PER_LOGIT,
      maxUseCorrection: 0,
      layers: { ...initialLayers(random, { embedding: EMBEDDING }), keywordOutput } as Tracer["graph"]["layers"],
    },
  };
}

export function exerciseTuning({ keywords }: Tracer): Tuning {
  const spread = { ...factors(SPREAD_PARTS.length, 1), rate: 0.04 };
  const ofKeywords = { ...factors(keywords.length, 0.25), rate: 0.02 };
  return {
    knobs: {
      priorSpread: spread,
      driftSpread: spread,
      priorLevel: { centre: [0], priorSd: 20, rate: 0.1 },
      offset: { centre: zeros(keywords.length), priorSd: 3, rate: 0.15 },
      spreadScale: ofKeywords,
    },
    parameters: (knob, fixed) => ({
      priorSpread: mul(fixed.priorSpread, exp(knob("priorSpread"))),
      driftSpread: mul(fixed.driftSpread, exp(knob("driftSpread"))),
      priorLevel: add(fixed.priorLevel, knob("priorLevel")),
      offset: add(fixed.offset, knob("offset")),
      spreadScale: mul(fixed.spreadScale, exp(knob("spreadScale"))),
    }),
  };
}
