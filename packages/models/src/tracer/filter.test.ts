import { addDays } from "@teachline/domain/calendar";
import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { readDimensions, readKeywords } from "../read-scores";
import { toLevelEstimate } from "../scoring/level-estimate";
import { createScorer } from "../scoring/scorer";
import { denseReference } from "../testing/dense-reference";
import { histories, KEYWORD_IDS, lastReading, MODEL, START, sitting } from "../testing/histories";

const { tracer } = MODEL;
const scorer = await createScorer(MODEL, "cpu");
afterAll(() => scorer.release());

const toolUse = async (evidence, days = 0) =>
  readDimensions(MODEL, await lastReading(scorer, evidence), addDays(START, days))["tool-use"];
const width = ({ low, high }) => high - low;

test("levels and intervals match a dense Gaussian reference within 0.01", async () => {
  const day = addDays(START, 1600);
  let compared = 0;
  await fc.assert(
    fc.asyncProperty(histories({ raters: 6 }), async (evidence) => {
      const reading = await lastReading(scorer, evidence);
      const reference = denseReference(evidence, day);
      const keywords = readKeywords(MODEL, reading, day).map(({ id, estimate }) => [id, estimate]);
      for (const [id, estimate] of [...Object.entries(readDimensions(MODEL, reading, day)), ...keywords]) {
        if (!estimate || estimate.level === 0 || estimate.high === 100) continue;
        const { level, sd } = reference(id);
        expect(Math.abs(estimate.level - level)).toBeLessThan(0.01);
        expect(Math.abs(estimate.high - toLevelEstimate(level, sd ** 2).high)).toBeLessThan(0.01);
        compared++;
      }
    }),
    { seed: 5, numRuns: 25 },
  );
  expect(compared).toBeGreaterThan(1000);
});

const tenSittings = (raterOf) =>
  Array.from({ length: 10 }, (_, index) => sitting(index, "observation", raterOf(index), ["tool-use"], 20)).flat();

test("ten ticks on one form count for less than ten visits by one observer, and those for less than ten observers", async () => {
  const oneForm = await toolUse(sitting(9, "observation", "Li", new Array(10).fill("tool-use"), 20), 9);
  const oneObserver = await toolUse(
    tenSittings(() => "Li"),
    9,
  );
  const tenObservers = await toolUse(
    tenSittings((index) => `observer ${index}`),
    9,
  );
  expect(width(oneForm)).toBeGreaterThan(width(oneObserver));
  expect(width(oneObserver)).toBeGreaterThan(1.5 * width(tenObservers));
  expect(tenObservers.level).toBeLessThan(oneObserver.level - 3);
});

test("a regular observer is remembered while occasional ones come and go", async () => {
  const withOthers = (raterOf) =>
    Array.from({ length: 12 }, (_, index) => [
      ...sitting(2 * index, "observation", raterOf(index), new Array(5).fill("tool-use"), 20),
      ...sitting(2 * index + 1, "observation", `visitor ${index}`, new Array(5).fill("tool-use"), 70),
    ]).flat();
  expect(
    (
      await toolUse(
        withOthers(() => "Li"),
        23,
      )
    ).level,
  ).toBeGreaterThan(60);
  expect(
    (
      await toolUse(
        withOthers((index) => `harsh ${index}`),
        23,
      )
    ).level,
  ).toBeCloseTo(45, -0.5);
});

test("a teacher who always rates themselves too high is read through their observers", async () => {
  const terms = [0, 1, 2, 3].flatMap((term) => [
    ...sitting(term * 180, "self", "", KEYWORD_IDS, 90),
    ...["a", "b"].flatMap((who) => sitting(term * 180, "observation", who + term, KEYWORD_IDS.slice(0, 6), 55)),
  ]);
  expect((await toolUse(terms, 540)).level).toBeLessThan(63);
});

test("a known severity is added back", async () => {
  const corrected = { ...MODEL, tracer: { ...tracer, severities: { Li: 12 } } };
  const knowing = await createScorer(corrected, "cpu");
  const from = (rater, value) => sitting(0, "observation", rater, ["tool-use"], value);
  expect(await lastReading(knowing, from("Li", 50))).toEqual(await lastReading(scorer, from("Li", 62)));
  expect(await lastReading(knowing, from("constructor", 50))).toEqual(await lastReading(scorer, from("Li", 50)));
  await knowing.release();
});

test("in a silence the level stays and the interval widens, but not for ever", async () => {
  const evidence = tenSittings((index) => `observer ${index}`).map((row) => ({ ...row, value: 55 }));
  const [fresh, aYear, aCentury] = await Promise.all([9, 374, 36500].map((days) => toolUse(evidence, days)));
  expect([aYear.level, aCentury.level]).toEqual([fresh.level, fresh.level]);
  expect(width(aYear)).toBeGreaterThan(width(fresh) + 3);
  expect(width(aCentury)).toBeLessThan(42);
});

test("a teacher who stands still is credited with little growth, even after nine silent years", async () => {
  const terms = (starts) =>
    starts.flatMap((days) =>
      ["a", "b"].flatMap((who) => sitting(days, "observation", who + days, KEYWORD_IDS.slice(0, 6), 50)),
    );
  const steady = await toolUse(terms(Array.from({ length: 20 }, (_, term) => term * 182)), 19 * 182);
  const returning = await toolUse(terms([0, 182, 3500]), 3500);
  expect(steady.level - 50).toBeLessThan(2.5);
  expect(returning.level - 50).toBeLessThan(1);
});
