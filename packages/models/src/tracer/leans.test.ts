import { QUIZ_RATER } from "@teachline/domain/assessment";
import { seededRandom } from "@teachline/stats/random";
import { expect, test } from "vitest";
import { asGiven } from "../explain/compare-views";
import { toSittings } from "../scoring/sittings";
import { KEYWORD_IDS, MODEL, sitting } from "../testing/histories";
import { compareTracers } from "../training/compare-tracers";
import { withMeasuredLeans } from "./leans";

const { tracer } = MODEL;
const random = seededRandom(4);
const OBSERVER = [0, "observation", "Li", 0];

/** Each sitting is [days, source, rater, lean]. Teachers differ far more than the leans do. */
const college = (count, ...sittings) =>
  Array.from({ length: count }, () => {
    const level = random.normal(50, 15);
    return sittings.flatMap(([days, source, rater, lean]) =>
      sitting(days, source, rater, KEYWORD_IDS.slice(0, 4), random.normal(level + lean, 3)),
    );
  });
const leansOf = (teachers, start = tracer) => withMeasuredLeans(start, teachers).measuredLeans;

test("each lean is measured against the observers, or without them against the self-ratings", () => {
  const [quiz, self, feedback] = [
    [5, "assessment", QUIZ_RATER, -12],
    [9, "self", "", 9],
    [20, "feedback", "", 24],
  ];
  expect(leansOf(college(80, OBSERVER, quiz, self, feedback))).toEqual({ quiz: -12, self: 9, feedback: 24 });
  expect(leansOf(college(80, self, feedback))).toEqual({ feedback: 15 });
});

test("a real gain that the observers saw too is no lean, and nor is a difference between those whom each source rated", () => {
  expect(leansOf(college(80, OBSERVER, [730, "observation", "Wu", 20], [735, "feedback", "", 20]))).toBeUndefined();
  expect(leansOf([...college(80, OBSERVER), ...college(80, [0, "self", "", 20])])).toBeUndefined();
});

test("a campaign that lies above the feedback that training knew gets a lean of its own, which scoring takes off", () => {
  const trained = structuredClone(tracer);
  trained.sources.feedback.biasMean = 4;
  const teachers = college(80, OBSERVER, [10, "feedback", "", 4], [40, "feedback", "", 19]);
  const measured = withMeasuredLeans(trained, teachers);
  expect(measured.measuredLeans).toEqual({ campaigns: { "2025-02-10": 15 } });
  const heard = (days, source) => toSittings(measured, sitting(days, source, "", ["tool-use"], 70))[0].rows[0].value;
  expect([heard(40, "feedback"), heard(10, "feedback"), heard(40, "self")]).toEqual([55, 70, 70]);
});

test("nine teachers are too few, and a lean that training has learned is left alone", () => {
  const teachers = college(80, OBSERVER, [1, "self", "", 9], [2, "feedback", "", 24]);
  expect(leansOf(teachers.slice(0, 9))).toBeUndefined();
  const trained = structuredClone(tracer);
  trained.sources.self.biasMean = 8;
  expect(leansOf(teachers, { ...trained, measuredLeans: { quiz: 6 } })).toEqual({ feedback: 24 });
});

test("a campaign in only a weak department, or only a strong one, has the same lean", () => {
  const byLevel = college(240, OBSERVER, [20, "feedback", "", 21]).map((evidence) => ({
    evidence,
    rank: evidence.reduce((sum, { value }) => sum + value, 0),
  }));
  const teachers = byLevel.sort((a, b) => a.rank - b.rank).map(({ evidence }) => evidence);
  for (const asked of [teachers.slice(0, 80), teachers.slice(-80)]) {
    const heard = teachers.map((one) =>
      asked.includes(one) ? one : one.filter(({ source }) => source !== "feedback"),
    );
    expect(leansOf(heard)).toEqual({ feedback: 21 });
  }
});

test("explanations and a backtest's baselines read ratings as they were given, whatever the leans", async () => {
  const leaning = { ...tracer, measuredLeans: { quiz: 12, feedback: 21, campaigns: { "2025-02-10": 15 } } };
  const evidence = [
    ...sitting(0, "assessment", QUIZ_RATER, ["tool-use"], 70),
    ...sitting(40, "feedback", "", ["tool-use"], 90),
    ...sitting(300, "observation", "Li", ["tool-use"], 60),
  ];
  expect(toSittings(leaning, evidence).map((one) => asGiven(leaning, one).rows[0].value)).toEqual([70, 90, 60]);

  const term = { start: "2025-09-01", end: "2026-01-31" };
  const period = { term, today: term.end, termStartMonths: [2, 9] };
  const [row] = await compareTracers({ candidate: tracer, inUse: leaning }, [evidence], period);
  expect(row).toMatchObject({ observed: 60, overallMean: 70 });
});
