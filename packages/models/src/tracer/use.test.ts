import { addDays } from "@teachline/domain/calendar";
import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { readDimensions, readEdges, readKeywords } from "../read-scores";
import { createScorer } from "../scoring/scorer";
import { histories, KEYWORD_IDS, lastReading, MODEL, START, sitting } from "../testing/histories";

const scorer = await createScorer(MODEL, "cpu");
afterAll(() => scorer.release());

const logs = (from, days, keywords, actions) =>
  Array.from({ length: days }, (_, day) => sitting(from + day, "log", "", keywords, actions)).flat();
const levels = async (evidence, days) =>
  readDimensions(MODEL, await lastReading(scorer, evidence), addDays(START, days));
const rated = sitting(0, "observation", "Li", KEYWORD_IDS, 50);

test("a year of ten thousand actions a day moves no dimension by more than 5 points, whenever it comes", async () => {
  await fc.assert(
    fc.asyncProperty(histories(), fc.integer({ min: 0, max: 1136 }), async (history, from) => {
      const ratings = [...rated, ...history.filter(({ source }) => source !== "log")];
      const flood = logs(from, 365, KEYWORD_IDS, 10_000);
      for (const days of [from + 364, 1500]) {
        const known = ratings.filter(({ day }) => day <= addDays(START, days));
        const [without, flooded] = [await levels(known, days), await levels([...known, ...flood], days)];
        for (const id of Object.keys(without)) expect(Math.abs(flooded[id].level - without[id].level)).toBeLessThan(5);
      }
    }),
    { seed: 4, numRuns: 12 },
  );
});

test("nor does it when it is timed to make the teacher's self-ratings look modest", async () => {
  const design = MODEL.tracer.keywords.filter(({ dimension }) => dimension === "teaching-design").map(({ id }) => id);
  const ratings = [
    ...sitting(0, "self", "", new Array(30).fill("tool-use"), 50),
    ...Array.from({ length: 10 }, (_, rater) => sitting(0, "observation", `${rater}`, design, 50)).flat(),
    ...sitting(30, "self", "", design, 50),
  ];
  const flooded = await levels([...ratings, ...logs(1, 30, KEYWORD_IDS, 10_000)], 30);
  expect(flooded["tool-use"].level - (await levels(ratings, 30))["tool-use"].level).toBeLessThan(4.01);
});

test("ordinary use lifts a level, and the lift fades when the use stops", async () => {
  const twiceAWeek = logs(1, 90, KEYWORD_IDS.slice(0, 6), 3).filter((_, row) => Math.floor(row / 6) % 7 < 2);
  const lift = async (days) =>
    (await levels([...rated, ...twiceAWeek], days))["tool-use"].level - (await levels(rated, days))["tool-use"].level;
  expect(await lift(90)).toBeGreaterThan(0.5);
  expect(await lift(455)).toBeLessThan(0.05);
});

test("logs alone show use, but give no level", async () => {
  const reading = await lastReading(scorer, logs(0, 30, KEYWORD_IDS.slice(0, 1), 10));
  const day = addDays(START, 29);
  expect(new Set(Object.values(readDimensions(MODEL, reading, day)))).toEqual(new Set([null]));
  const [used, unused] = readKeywords(MODEL, reading, day);
  expect(used).toMatchObject({ basis: "unknown", estimate: null });
  expect(used.use).toBeGreaterThan(0.8);
  expect(unused.use).toBe(0);
});

test("a day's count split over many rows gains nothing", async () => {
  const split = sitting(0, "log", "", new Array(50).fill(KEYWORD_IDS[0]), 1);
  expect(await lastReading(scorer, split)).toEqual(await lastReading(scorer, logs(0, 1, [KEYWORD_IDS[0]], 50)));
});

test("using two keywords together strengthens the teacher's own edge between them, for a while", async () => {
  const [{ from, to, weight }] = readEdges(MODEL, null, START);
  const reading = await lastReading(scorer, logs(0, 30, [from, to], 10));
  expect(readEdges(MODEL, reading, addDays(START, 29))[0].weight).toBeGreaterThan(weight + 0.1);
  expect(readEdges(MODEL, reading, addDays(START, 700))[0].weight).toBeCloseTo(weight, 3);
});
