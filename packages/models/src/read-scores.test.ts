import { addDays, dayNumber } from "@teachline/domain/calendar";
import { DIMENSIONS } from "@teachline/domain/frameworks";
import { afterAll, expect, test } from "vitest";
import { defaultModel, hashModel } from "./model";
import { readDimensions, readEdges, readForecasts, readKeywords } from "./read-scores";
import { toLevelEstimate } from "./scoring/level-estimate";
import { Projection } from "./scoring/projection";
import { createScorer } from "./scoring/scorer";
import { KEYWORD_IDS, lastReading, MODEL, modelWithEveryPartLive, START, sitting } from "./testing/histories";
import { targetsOf } from "./tracer/targets";

const scorer = await createScorer(MODEL, "cpu");
afterAll(() => scorer.release());

const [keyword] = MODEL.tracer.keywords;
const oneRating = sitting(0, "observation", "Li", [keyword.id], 75);
const NEXT_TERM = addDays(START, 270);

test("the default model is plain JSON, the same every time, and known by its SHA-256", () => {
  expect(JSON.parse(JSON.stringify(defaultModel()))).toEqual(MODEL);
  expect(hashModel("abc")).toBe("ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
});

test("a dimension has a level and a forecast exactly when a rating touches its keywords", async () => {
  const reading = await lastReading(scorer, oneRating);
  const touched = DIMENSIONS.map(({ id, weights }) => [id, keyword.id in weights]);
  const present = (values) => Object.entries(values).map(([id, value]) => [id, value !== null]);
  expect(present(readDimensions(MODEL, reading, START))).toEqual(touched);
  expect(present(readForecasts(MODEL, reading, START, NEXT_TERM))).toEqual(touched);
});

test("a keyword is rated, inferred from its dimension, or unknown", async () => {
  const scores = readKeywords(MODEL, await lastReading(scorer, oneRating), START);
  expect(scores.map(({ basis, estimate }) => [basis, estimate !== null])).toEqual(
    MODEL.tracer.keywords.map(({ id, dimension }) =>
      id === keyword.id ? ["rated", true] : dimension === keyword.dimension ? ["inferred", true] : ["unknown", false],
    ),
  );
});

test("a rating moves a keyword's neighbour more than a stranger in the same dimension", async () => {
  const dimensionOf = (id) => MODEL.tracer.keywords[KEYWORD_IDS.indexOf(id)].dimension;
  const { from, to } = MODEL.tracer.edges.find((edge) => dimensionOf(edge.from) === dimensionOf(edge.to));
  const scores = readKeywords(MODEL, await lastReading(scorer, sitting(0, "observation", "", [from], 100)), START);
  const ranked = scores.filter(({ estimate }) => estimate).sort((a, b) => b.estimate.level - a.estimate.level);
  expect(ranked.slice(0, 2).map(({ id }) => id)).toEqual([from, to]);
});

test("without a forecaster, the forecast is the level with the interval that it will have by then", async () => {
  const reading = await lastReading(scorer, oneRating);
  expect(readForecasts(MODEL, reading, START, NEXT_TERM)[keyword.dimension]).toEqual({
    ...readDimensions(MODEL, reading, NEXT_TERM)[keyword.dimension],
    method: "projection",
  });
});

test("with a forecaster, the forecast is the network's, and is less sure than the level", async () => {
  const model = modelWithEveryPartLive();
  model.forecaster.network.target = { offset: 6, scale: 0 };
  model.forecaster.intervalScale = 0.7;
  const forecasting = await createScorer(model, "cpu");
  const reading = await lastReading(forecasting, oneRating).finally(forecasting.release);
  const { level } = readDimensions(model, reading, START)[keyword.dimension];
  const dimension = targetsOf(model.tracer).byId.get(keyword.dimension);
  const [now, ahead] = [START, NEXT_TERM].map((day) =>
    new Projection(model.tracer, reading, dayNumber(day)).variance(dimension),
  );
  // A scale below 1 shrinks only what the wait adds to the variance.
  const { low, high } = toLevelEstimate(level + 6, now + 0.7 ** 2 * (ahead - now));
  expect(Math.sqrt(ahead)).toBeGreaterThan(Math.sqrt(now) + 0.2);
  expect(readForecasts(model, reading, START, NEXT_TERM)[keyword.dimension]).toEqual({
    level: expect.closeTo(level + 6),
    low: expect.closeTo(low),
    high: expect.closeTo(high),
    method: "network",
  });
});

test.each([0, 100])("ratings of %i throughout stay on the scale and keep an interval", async (value) => {
  const evidence = Array.from({ length: 20 }, (_, day) => sitting(day, "observation", `${day}`, KEYWORD_IDS, value));
  const { level, low, high } = readDimensions(MODEL, await lastReading(scorer, evidence.flat()), NEXT_TERM)["tool-use"];
  expect(Math.abs(level - value)).toBeLessThan(2);
  expect([low >= 0, high <= 100, high - low > 5]).toEqual([true, true, true]);
});

test("a reading is read at any offset in a buffer, and foreign bytes are refused", async () => {
  const reading = await lastReading(scorer, oneRating);
  const shifted = Buffer.concat([Buffer.alloc(3), reading]).subarray(3);
  expect(readDimensions(MODEL, shifted, START)).toEqual(readDimensions(MODEL, reading, START));
  expect(() => readDimensions(MODEL, reading.subarray(1), START)).toThrow("not written by this model");
});

test("the keyword graph is connected and sparse enough to draw", () => {
  const edges = readEdges(MODEL, null, START);
  const reached = new Set([keyword.id]);
  for (const id of reached) for (const { from, to } of edges) if (from === id || to === id) reached.add(from).add(to);
  expect(reached.size).toBe(KEYWORD_IDS.length);
  expect(edges.length).toBeLessThan(2.5 * KEYWORD_IDS.length);
  expect(edges.every(({ weight }) => weight > 0 && weight < 1)).toBe(true);
});
