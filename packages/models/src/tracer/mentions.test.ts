import { addDays } from "@teachline/domain/calendar";
import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { readEdges } from "../read-scores";
import { createScorer } from "../scoring/scorer";
import {
  histories,
  largestGap,
  lastReading,
  MODEL,
  modelWithEveryPartLive,
  START,
  shownNumbers,
  sitting,
} from "../testing/histories";

const scorer = await createScorer(MODEL, "cpu");
afterAll(() => scorer.release());

const [EDGE] = MODEL.tracer.edges;
const interview = (days, mention) =>
  sitting(days, "interview", "Li", [EDGE.from, EDGE.to], 75).map((row) => ({ ...row, mention }));
const edgeOn = (reading, days, model = MODEL) => readEdges(model, reading, addDays(START, days))[0].weight;
const cosineWith = (mention) => (EDGE.weight + mention ** 2) / (1 + mention ** 2);
const shown = async (using, model, evidence) =>
  shownNumbers(model, (await using.score([{ checkpoint: null, evidence }]))[0].points);

test("however much a teacher talks of a keyword, no level, interval or use moves", async () => {
  await fc.assert(
    fc.asyncProperty(histories(), async (history) => {
      const withMention = (mention) => [...history, ...interview(3)].map((row) => ({ ...row, mention }));
      expect(await shown(scorer, MODEL, withMention(1))).toEqual(await shown(scorer, MODEL, withMention(null)));
    }),
    { seed: 5, numRuns: 15 },
  );
});

test("two keywords spoken of together are more alike for this teacher, by a weight that halves in a year", async () => {
  const reading = await lastReading(scorer, interview(0, 0.5));
  expect(edgeOn(reading, 0)).toBeCloseTo(cosineWith(0.5), 4);
  expect(edgeOn(reading, 365)).toBeCloseTo(cosineWith(0.25), 4);
  const later = [...interview(0, 0.5), ...sitting(365, "self", "", ["tool-use"], 50)];
  expect(edgeOn(await lastReading(scorer, later), 730)).toBeCloseTo(cosineWith(0.125), 4);
});

test("mentions do not add up", async () => {
  const again = await lastReading(scorer, [...interview(0, 0.5), ...interview(0, 0.2), ...interview(365, 0.3)]);
  expect(edgeOn(again, 365)).toBeCloseTo(cosineWith(0.3), 4);
});

test("a checkpoint carries mentions, also to a day with only logs", async () => {
  const lastDay = sitting(90, "log", "", [EDGE.from], 3);
  const [whole] = await scorer.score([{ checkpoint: null, evidence: [...interview(0, 0.5), ...lastDay] }]);
  const [resumed] = await scorer.score([{ checkpoint: whole.checkpoint, evidence: lastDay }]);
  expect(resumed.points).toEqual(whole.points.slice(-1));
});

test("the graph layers read mentions as a node feature, within the bound on their correction", async () => {
  const model = { ...modelWithEveryPartLive(), forecaster: null };
  // With no effect on edges, only the feature is left.
  model.tracer.mentions = { halfLifeDays: 365, edgeScale: 0 };
  const live = await createScorer(model, "cpu");
  const gap = largestGap(await shown(live, model, interview(0, 1)), await shown(live, model, interview(0, null)));
  await live.release();
  expect(gap).toBeGreaterThan(0.01);
  expect(gap).toBeLessThan(model.tracer.graph.maxCorrection);
});

test("a version that predates mentions still scores, and a point without any keeps its size", async () => {
  const model = structuredClone(MODEL);
  const { convolution1 } = model.tracer.graph.layers;
  model.tracer.mentions = undefined;
  convolution1.shape[0]--;
  convolution1.values.length -= convolution1.shape[1];
  const old = await createScorer(model, "cpu");
  expect(await lastReading(old, interview(0, null))).toHaveLength(463);
  expect(edgeOn(await lastReading(old, interview(0, 0.5)), 0, model)).toBeCloseTo(cosineWith(0.5), 4);
  await old.release();
});
