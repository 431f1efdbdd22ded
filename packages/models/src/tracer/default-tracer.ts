import { DIMENSIONS } from "@teachline/domain/frameworks";
import { KEYWORDS } from "@teachline/domain/keywords";
import { seededRandom } from "@teachline/stats/random";
import { initialLayers } from "./initial-layers";
import { DEFAULT_MENTIONS } from "./mentions";
import { textEdges } from "./text-edges";
import type { Tracer } from "./tracer";

/** Level, uncertainty, use, importance, rated in this sitting, a constant for the bias, and mention. */
const SIZES = { features: 7, embedding: 8, skipped: 0 };

/** An item errs by 10 points, and rounding to a five-point scale adds 25 / sqrt(12). */
const ITEM_SD = 12.3;

/** The published defaults. docs/scoring.md gives the reason for each. */
export function defaultTracer(): Tracer {
  return {
    keywords: KEYWORDS.map(({ id, dimension, importance }) => ({ id, dimension, importance })),
    dimensions: DIMENSIONS.map(({ id, weights }) => ({ id, weights: { ...weights } })),
    edges: textEdges(KEYWORDS),
    prior: { level: 50, spread: { general: 18, dimension: 7.5, graph: 4, own: 4 } },
    drift: { spread: { general: 4, dimension: 3, graph: 1.5, own: 1.5 }, horizonYears: 8 },
    growth: { pointsPerYear: 2, maxYears: 1 },
    sources: {
      self: { itemSd: ITEM_SD, sittingSd: 5, raterSd: 0, biasSd: 10 },
      observation: { itemSd: ITEM_SD, sittingSd: 5, raterSd: 8.5, biasSd: 0 },
      assessment: { itemSd: ITEM_SD, sittingSd: 5, raterSd: 8.5, biasSd: 0 },
      interview: { itemSd: ITEM_SD, sittingSd: 8, raterSd: 8.5, biasSd: 0 },
      feedback: { itemSd: 10, sittingSd: 8, raterSd: 0, biasSd: 12 },
    },
    severities: {},
    use: { halfLifeDays: 60, dailyGain: 0.15, halfSaturationActions: 2, lift: 4, edgeScale: 0.6 },
    mentions: { ...DEFAULT_MENTIONS },
    graph: { embeddingSize: SIZES.embedding, maxCorrection: 10, layers: initialLayers(seededRandom(8), SIZES) },
  };
}
