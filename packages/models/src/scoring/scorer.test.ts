import assert from "node:assert";
import { seededRandom } from "@teachline/stats/random";
import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import {
  histories,
  KEYWORD_IDS,
  largestGap,
  modelWithEveryPartLive,
  shownNumbers,
  sitting,
} from "../testing/histories";
import { createScorer } from "./scorer";

const model = JSON.parse(JSON.stringify(modelWithEveryPartLive()));
const scorer = await createScorer(model, "cpu");
afterAll(() => scorer.release());

const RUNS = { seed: 20, numRuns: 30 };
const score = async (evidence, checkpoint = null) => (await scorer.score([{ checkpoint, evidence }]))[0];
const gap = (a, b) => largestGap(shownNumbers(model, a), shownNumbers(model, b));
const unaligned = (bytes) => Buffer.concat([Buffer.alloc(1), bytes]).subarray(1);

test("the order of arrival changes nothing", async () => {
  await fc.assert(
    fc.asyncProperty(histories(), fc.nat(), async (evidence, seed) => {
      assert.deepStrictEqual(await score(seededRandom(seed).shuffle(evidence)), await score(evidence));
    }),
    RUNS,
  );
});

test("evidence taken in pieces from checkpoints gives the scores of a full replay", async () => {
  await fc.assert(
    fc.asyncProperty(histories(), fc.integer({ min: 2, max: 15 }), async (history, piece) => {
      const evidence = history.toSorted((a, b) => a.day.localeCompare(b.day));
      let [points, checkpoint] = [[], null];
      for (let known = piece; known < evidence.length + piece; known += piece) {
        const from = checkpoint?.day ?? "";
        const recent = evidence.slice(0, known).filter(({ day }) => day >= from);
        const result = await score(recent, checkpoint);
        points = [...points.filter(({ day }) => day < from), ...result.points];
        if (result.checkpoint) checkpoint = { day: result.checkpoint.day, state: unaligned(result.checkpoint.state) };
      }
      expect(gap(points, (await score(evidence)).points)).toBeLessThan(0.007);
    }),
    RUNS,
  );
});

test("a teacher's scores do not depend on who shares the batch", async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(histories(), { minLength: 2, maxLength: 20, size: "max" }), async (teachers) => {
      const together = await scorer.score(teachers.map((evidence) => ({ checkpoint: null, evidence })));
      for (const [index, evidence] of teachers.entries()) {
        expect(gap(together[index].points, (await score(evidence)).points)).toBeLessThan(0.007);
      }
    }),
    { ...RUNS, numRuns: 8 },
  );
});

test("a history of thousands of ratings scores the same from its middle as from its start", async () => {
  const random = seededRandom(3);
  const evidence = Array.from({ length: 600 }, (_, index) =>
    sitting(
      index * 11,
      "observation",
      `rater ${random.integer(9)}`,
      random.shuffle(KEYWORD_IDS).slice(0, 5),
      25 * random.integer(5),
    ),
  ).flat();
  const { checkpoint } = await score(evidence.slice(0, 1500));
  const resumed = await score(
    evidence.filter(({ day }) => day >= checkpoint.day),
    checkpoint,
  );
  const whole = await score(evidence);
  expect(gap(resumed.points.slice(-50), whole.points.slice(-50))).toBeLessThan(0.007);
});

test("the checkpoint is the state before the last day, and moves only when a later day arrives", async () => {
  const [first, second, third] = [0, 1, 2].map((days) => sitting(days, "observation", "Li", ["tool-use"], 70));
  expect((await score(first)).checkpoint).toBeNull();
  const { checkpoint } = await score([...first, ...second]);
  expect(checkpoint.day).toBe(second[0].day);
  expect((await score([...second, ...second], checkpoint)).checkpoint).toBeNull();
  expect((await score([...second, ...third], checkpoint)).checkpoint.day).toBe(third[0].day);
  await expect(score(first, checkpoint)).rejects.toThrow("older than the checkpoint");
});

test("there is one point for each sitting, and none without evidence", async () => {
  const { points } = await score([
    ...sitting(0, "self", "", KEYWORD_IDS, 50),
    ...sitting(0, "observation", "b", ["tool-use"], 50),
    ...sitting(0, "observation", "B", ["tool-use"], 50),
    ...sitting(0, "log", "", KEYWORD_IDS, 3),
  ]);
  expect(points.map(({ source, rater }) => `${source} ${rater}`)).toEqual([
    "log ",
    "observation B",
    "observation b",
    "self ",
  ]);
  expect(points[0].reading.length).toBeLessThan(512);
  expect(await score([])).toEqual({ points: [], checkpoint: null });
  expect(await scorer.score([])).toEqual([]);
});

test("a keyword that the model does not know changes no score", async () => {
  const known = sitting(0, "self", "", ["tool-use"], 70);
  const { points } = await score([...known, ...sitting(0, "self", "", ["added-later"], 0)]);
  expect(points).toEqual((await score(known)).points);
});

test("evidence without a number or a date is refused, and so is a damaged checkpoint", async () => {
  const [row] = sitting(0, "self", "", ["tool-use"], 70);
  await expect(score([{ ...row, value: Number.NaN }])).rejects.toThrow("NaN");
  await expect(score([{ ...row, day: "soon" }])).rejects.toThrow("soon");
  await expect(score([row], { day: row.day, state: new Uint8Array(7) })).rejects.toThrow("not written by this model");
});
