import { addDays } from "@teachline/domain/calendar";
import { RATING_SOURCES } from "@teachline/domain/evidence";
import { fitPreprocessing } from "@teachline/stats/preprocessing";
import { seededRandom } from "@teachline/stats/random";
import fc from "fast-check";
import { FEATURE_NAMES } from "../forecaster/features";
import { defaultModel } from "../model";
import { readDimensions, readForecasts, readKeywords } from "../read-scores";

export const MODEL = defaultModel();
export const KEYWORD_IDS = MODEL.tracer.keywords.map(({ id }) => id);
export const START = "2025-01-01";

/** The rows of one sitting, `days` after the start. */
export function sitting(days, source, rater, targets, value) {
  return targets.map((target) => ({ day: addDays(START, days), source, rater, target, value }));
}

/** Histories of every source, with shared days, long silences and repeated rows. */
export function histories({ raters = 9, maxSittings = 25 } = {}) {
  const days = fc.oneof(fc.integer({ min: 0, max: 5 }), fc.integer({ min: 0, max: 1500 }));
  const rows = (targets, values) =>
    fc.array(fc.record({ target: fc.oneof(fc.constantFrom(...targets), fc.constant(targets[0])), value: values }), {
      minLength: 1,
      maxLength: 8,
    });
  const ratings = fc.record({
    days,
    source: fc.constantFrom(...RATING_SOURCES),
    rater: fc.constantFrom("", ...Array.from({ length: raters }, (_, index) => `观察员${index}`)),
    mention: fc.option(fc.double({ min: 0, max: 1, noNaN: true })),
    rows: rows([...KEYWORD_IDS, ...MODEL.tracer.dimensions.map(({ id }) => id)], fc.integer({ min: 0, max: 100 })),
  });
  const logs = fc.record({
    days,
    source: fc.constant("log"),
    rater: fc.constant(""),
    rows: rows(KEYWORD_IDS, fc.integer({ min: 1, max: 500 })),
  });
  return fc
    .array(fc.oneof(ratings, ratings, logs), { minLength: 1, maxLength: maxSittings, size: "max" })
    .map((all) =>
      all.flatMap(({ days, rows, ...who }) => rows.map((row) => ({ day: addDays(START, days), ...who, ...row }))),
    );
}

/** A model in which the graph layers and the forecaster, with arbitrary weights, both bear on the result. */
export function modelWithEveryPartLive() {
  const model = defaultModel();
  const random = seededRandom(1);
  const draw = (count, spread) => Array.from({ length: count }, () => random.normal(0, spread));
  model.tracer.graph.layers.output.values = draw(model.tracer.graph.embeddingSize, 0.5);
  model.tracer.severities = { 观察员1: 6 };
  const featureCount = FEATURE_NAMES.length;
  const preprocessing = fitPreprocessing({ features: Float32Array.from(draw(100 * featureCount, 60)), featureCount });
  model.forecaster = {
    network: {
      task: "regression",
      preprocessing,
      layerSizes: [featureCount, 1],
      parameters: { weights0: draw(featureCount, 1), biases0: [0] },
      target: { offset: 0, scale: 3 },
    },
    termStartMonths: [1, 7],
    learnedThrough: "2024-12-31",
    intervalScale: 1.1,
  };
  return model;
}

/** The reading after the last of this evidence. */
export async function lastReading(scorer, evidence) {
  const [{ points }] = await scorer.score([{ checkpoint: null, evidence }]);
  return points.at(-1).reading;
}

/** Every number that a page could show for these points, with -1 for "not enough evidence". */
export function shownNumbers(model, points, fields = ["level", "low", "high"]) {
  const bounds = (estimate) => fields.map((field) => estimate?.[field] ?? -1);
  return points.flatMap(({ day, reading }) => [
    ...Object.values(readDimensions(model, reading, day)).flatMap(bounds),
    ...Object.values(readForecasts(model, reading, day, addDays(day, 180))).flatMap(bounds),
    ...readKeywords(model, reading, day).flatMap(({ estimate, use }) => [...bounds(estimate), use]),
  ]);
}

export function largestGap(a, b) {
  if (a.length !== b.length) return Number.POSITIVE_INFINITY;
  return a.reduce((gap, value, index) => Math.max(gap, Math.abs(value - b[index])), 0);
}
