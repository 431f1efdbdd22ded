import { addDays, dayNumber } from "@teachline/domain/calendar";
import { seededRandom } from "@teachline/stats/random";
import { expect, test } from "vitest";
import { readDimensions, readForecasts } from "../read-scores";
import { createScorer } from "../scoring/scorer";
import { createTracing } from "../scoring/tracing";
import { lastReading, MODEL, START, sitting } from "../testing/histories";
import { buildExamples } from "./examples";
import { FEATURE_NAMES } from "./features";
import { trainForecaster } from "./train-forecaster";

const TERM_DAYS = 183;

/** Teachers observed twice in each half-year from 2025. `change` is what they gain in a term. */
function college({ teachers = 80, terms = 4, change }) {
  const random = seededRandom(11);
  return Array.from({ length: teachers }, (_, teacher) => {
    const level = random.normal(40, 10);
    return Array.from({ length: 2 * terms }, (_, visit) => {
      const term = visit >> 1;
      const days = term * TERM_DAYS + 20 + random.integer(140);
      return sitting(days, "observation", `${teacher} ${visit}`, ["tool-use"], random.normal(level + change * term, 6));
    }).flat();
  });
}

const train = (teachers, options) =>
  trainForecaster({ model: MODEL, teachers, termStartMonths: [1, 7], today: "2026-12-31", seed: 1, ...options });
const growing = college({ change: 9 });
const trained = await train(growing);

test("a forecaster that has learned the college's growth wins, and its forecasts are served", async () => {
  expect(trained).toMatchObject({ outcome: "won", backtest: { term: { start: "2026-07-01" }, teachers: 80 } });
  expect(trained.backtest.rmse.candidate).toBeLessThan(0.8 * trained.backtest.rmse.inUse);

  const model = JSON.parse(JSON.stringify(trained.model));
  const scorer = await createScorer(model, "cpu");
  const known = growing[0].filter(({ day }) => day <= "2026-06-30");
  const reading = await lastReading(scorer, known).finally(scorer.release);
  const forecast = readForecasts(model, reading, "2026-06-30", "2026-09-30")["tool-use"];
  expect(forecast.method).toBe("network");
  expect(forecast.level).toBeGreaterThan(readDimensions(model, reading, "2026-06-30")["tool-use"].level + 5);
});

test("the held-out term shapes neither the network nor its interval", async () => {
  const reversed = growing.map((rows) =>
    rows.map((row) => (row.day < "2026-07-01" ? row : { ...row, value: row.value - 25 })),
  );
  const result = await train(reversed);
  expect(result.model).toEqual(trained.model);
  expect(result.outcome).toBe("lost");
});

test("ratings that belong to nobody in particular beat the projection but not the mean, so they do not win", async () => {
  const random = seededRandom(5);
  const noise = growing.map((rows) => rows.map((row) => ({ ...row, value: random.normal(50, 15) })));
  const { outcome, backtest } = await train(noise);
  expect(backtest.rmse.candidate).toBeLessThan(backtest.rmse.inUse);
  expect(backtest.gain.overallMean.low).toBeLessThan(0);
  expect(outcome).toBe("lost");
});

test("a forecaster does not beat its own twin", async () => {
  expect(await train(growing, { model: trained.model })).toMatchObject({
    outcome: "lost",
    backtest: { gain: { inUse: { mean: 0 } } },
  });
});

test("a term that has barely begun is not the test, and evidence dated after today is left out", async () => {
  async function* streamed() {
    yield* college({ terms: 5, change: 9 });
  }
  expect((await train(streamed(), { today: "2027-01-31" })).backtest.term.start).toBe("2026-07-01");
  expect((await train(streamed(), { today: "2027-06-01" })).backtest.term.start).toBe("2027-01-01");
});

test("with too little history it says what is missing", async () => {
  const reason = async (...options) => (await train(...options)).reason.en;
  expect(await reason([])).toContain("lacks 30");
  expect(await reason(college({ teachers: 22, change: 9 }))).toContain("has 22, so it lacks 8");
  expect(await reason(college({ terms: 2, change: 9 }))).toContain("One more term");
  expect(await reason(growing, { model: trained.model, today: "2026-06-30" })).toContain("up to 2026-06-30");
});

test("an example holds what was known on its day, and the next term's mean observed level", async () => {
  const known = [
    ...sitting(10, "self", "", ["tool-use"], 60),
    ...sitting(120, "self", "", ["tool-use"], 80),
    ...sitting(150, "observation", "Li", ["tool-use"], 40),
  ];
  const next = [
    ...sitting(181, "observation", "Li", ["tool-use"], 90),
    ...sitting(200, "observation", "Wu", ["tool-use"], 70),
    ...sitting(200, "self", "", ["tool-use"], 0),
  ];
  const tracing = await createTracing(MODEL.tracer, "cpu");
  const [examples] = await buildExamples(MODEL.tracer, tracing, [[...known, ...next]], [1, 7]).finally(tracing.release);
  const scorer = await createScorer(MODEL, "cpu");
  const { level } = readDimensions(MODEL, await lastReading(scorer, known).finally(scorer.release), "2025-06-30")[
    "tool-use"
  ];

  const [midTerm, eve] = [false, true].map((onEve) => examples.find((example) => example.onEve === onEve));
  const named = ({ features }) => Object.fromEntries(FEATURE_NAMES.map((name, index) => [name, features[index]]));
  expect(FEATURE_NAMES).toHaveLength(20);
  expect(eve).toMatchObject({ level, observed: expect.closeTo(80) });
  expect(named(eve)).toMatchObject({
    level: expect.closeTo(level),
    observedLatestGap: expect.closeTo(40 - level),
    observedCount: 1,
    selfGap: expect.closeTo(80 - level),
    selfChange: expect.closeTo(20),
    daysSinceSelf: 30,
    feedbackGap: Number.NaN,
    daysOfHistory: 140,
    daysAhead: dayNumber("2025-09-30") - dayNumber(addDays(START, 150)),
  });
  expect(named(midTerm)).toMatchObject({ observedCount: 0, selfChange: Number.NaN, daysOfHistory: 0 });
});

test("exact repeats are left out of the training rows", async () => {
  const { preparation } = await train([...growing, ...growing]);
  // A twin may fall among the validation rows, where it is no repeat of a training row.
  expect(preparation.repeats).toBeGreaterThan(2 * trained.preparation.repeats);
  expect(preparation.rows).toBeLessThan(1.5 * trained.preparation.rows);
});

test("a term that the tracer learned from tests nothing", async () => {
  const result = await train(growing, { model: { ...MODEL, tracerLearnedThrough: "2026-07-01" } });
  expect(result.reason.en).toContain("up to 2026-07-01");
});

test.each([
  [4, false],
  [20, true],
])("with self-ratings from %i teachers, whether their mean and range are kept is %s", async (count, kept) => {
  const selfRated = sitting(5, "self", "", ["tool-use"], 95);
  const { model, preparation } = await train(growing.map((own, n) => (n < count ? [...selfRated, ...own] : own)));
  const index = FEATURE_NAMES.indexOf("selfGap");
  const { fill, low, high } = model.forecaster.network.preprocessing.columns[index];
  expect([preparation.features[index].fill, fill, low, high].map(Boolean)).toEqual([kept, kept, kept, kept]);
});
