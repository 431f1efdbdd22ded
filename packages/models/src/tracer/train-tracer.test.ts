import { expect, test } from "vitest";
import { simulatedEvidence } from "../testing/colleges";
import { MODEL, sitting } from "../testing/histories";
import { backtestTracer } from "./backtest-tracer";
import { trainTracer } from "./train-tracer";

const traits = { meanLevel: 62, selfBiasMean: 9, itemSpread: 5, selfItems: 3 };
const { teachers } = simulatedEvidence({ seed: 11, teachers: 150, to: "2027-06-30", traits });
const options = { start: MODEL.tracer, seed: 1, until: "2026-12-31" };
const heldOut = { from: "2027-01-01", to: "2027-06-30" };
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

const heard = [];
const trained = await trainTracer(teachers, { ...options, onProgress: (progress) => heard.push(progress) });

test("training finds the college's level, its self-raters' lean and its observers' reliability", () => {
  const { prior, keywords, sources } = trained.tracer;
  expect(Math.abs(prior.level + mean(keywords.map(({ offset }) => offset)) - 62)).toBeLessThan(3);
  expect(Math.abs(sources.self.biasMean - 9)).toBeLessThan(3);
  // An error of 5, and rounding to five points.
  expect(Math.abs(sources.observation.itemSd - Math.hypot(5, 7.2))).toBeLessThan(1);
  expect(heard.filter((progress) => "step" in progress)).toEqual(trained.curve);
});

test("a source that the college never used keeps its default", () => {
  expect(trained.tracer.sources.feedback).toEqual({ ...MODEL.tracer.sources.feedback, biasMean: 0 });
});

test("stored and loaded, it predicts a later term better than the default does, with honest intervals", async () => {
  const rows = await backtestTracer(JSON.parse(JSON.stringify(trained.tracer)), teachers, heldOut);
  const before = await backtestTracer(MODEL.tracer, teachers, heldOut);
  const asked = (all) => all.map(({ predicted, ...row }) => row);
  expect(asked(rows)).toEqual(asked(before));
  const squaredError = (all) => mean(all.map(({ observed, predicted }) => (observed - predicted.level) ** 2));
  expect(squaredError(rows)).toBeLessThan(0.9 * squaredError(before));
  const covered = mean(
    rows.map(({ observed, predicted: { low, high } }) => Number(low <= observed && observed <= high)),
  );
  expect(Math.abs(covered - 0.8)).toBeLessThan(0.08);
});

test("a backtest's predictions know nothing of the held-out period", async () => {
  const changed = teachers.map((rows) => rows.map((row) => (row.day < heldOut.from ? row : { ...row, value: 0 })));
  const predictions = async (from) => (await backtestTracer(trained.tracer, from, heldOut)).map((row) => row.predicted);
  expect(await predictions(changed)).toEqual(await predictions(teachers));
});

test("the result depends on neither later evidence, nor the order of rows, nor what the start had learned", async () => {
  const few = teachers.slice(0, 32).map((rows) => rows.filter(({ day }) => day >= "2026-07-01" || day < "2026-03-01"));
  async function* reordered() {
    for (const rows of few) yield rows.filter(({ day }) => day <= options.until).reverse();
  }
  const first = await trainTracer(few, options);
  expect(first.outcome).toBe("trained");
  expect(await trainTracer(reordered(), { ...options, start: trained.tracer })).toEqual(first);
}, 120_000);

test("with too little history it says how many more teachers it needs", async () => {
  const once = sitting(0, "observation", "Li", ["tool-use"], 50);
  const twice = [...once, ...sitting(9, "observation", "Li", ["tool-use"], 50)];
  const result = await trainTracer([...new Array(12).fill(twice), ...new Array(40).fill(once), []], options);
  expect(result).toMatchObject({ outcome: "too-little-history", teachers: 12, teachersNeeded: 30 });
  expect(result.reason.en).toContain("18 more");
});

test("a cancelled training stops at its next batch", async () => {
  const controller = new AbortController();
  const points = [];
  const onProgress = (progress) => "step" in progress && points.push(progress) && controller.abort(new Error("Stop"));
  await expect(trainTracer(teachers, { ...options, signal: controller.signal, onProgress })).rejects.toThrow("Stop");
  expect(points).toHaveLength(1);
});
