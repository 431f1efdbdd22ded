import { itemsOf } from "@teachline/domain/form/form";
import { LESSON_OBSERVATION } from "@teachline/domain/instruments";
import { expect, test } from "vitest";
import { OPERATOR } from "../access/actor";
import { finishAttempt } from "../assessment/quiz/finish-attempt";
import { startAttempt } from "../assessment/quiz/start-attempt";
import { trainModels } from "../model/train-models";
import { observed, openCollege, ROSTER, SCORES_HEADER } from "../testing/open-college";
import { publishFeedback } from "../testing/publish-feedback";
import { readQuality, refreshQuality } from "./read-quality";

async function read(college) {
  await college.catchUp();
  // On a busy machine even these few rows may count as slow.
  await college.rows("delete from quality_counts where took_ms <> 3000");
  const quality = await readQuality(college.context, OPERATOR);
  return { ...quality, ...Object.fromEntries(quality.sources.map((one) => [one.source, one])) };
}

const scores = (source, values, { staffId = "007", day = "2026-10-01" } = {}) =>
  values.map((value) => `${staffId},${day},${source},slide-design,${value},0,100,\n`).join("");

test("an empty installation has six sources with nothing, and no training", async () => {
  const { sources, teachers, training } = await read(await openCollege());
  expect([teachers, training, sources.length]).toEqual([4, null, 6]);
  for (const one of sources) {
    expect(one).toMatchObject({
      rows: 0,
      missingThisTerm: 4,
      withheld: false,
      items: null,
      outliers: null,
      heardAt: null,
    });
  }
});

test("repeats and refused rows count for their file's source, and apart if it mixes sources", async () => {
  const college = await openCollege();
  const file = SCORES_HEADER + scores("observation", [40, 50]);
  await college.import("scores", file);
  await college.import("scores", file + scores("observation", [900]), { skipBadRows: true });
  await college.import("scores", SCORES_HEADER + scores("observation", [40]) + scores("interview", [70]));
  const logs = "staff_id,time,action\nT2,2026-10-01 09:00,quiz created\n";
  await college.import("logs", logs);
  await college.import("logs", logs);
  await college.rows(`with key as (insert into api_keys (name, key, secret_hash, scopes) values ('m', 'k', 'h', '{}') returning id)
                      insert into feed_counts (key_id, heard_at, repeated, refused) select id, '2100-01-01Z', 10, 3 from key`);
  const quality = await read(college);
  expect(quality).toMatchObject({
    observation: { rows: 2, repeated: 2, refused: 1 },
    interview: { rows: 1, repeated: 0, refused: 0 },
    log: { rows: 2, repeated: 11, refused: 3, latestDay: "2026-10-01" },
    unplaced: { repeated: 1, refused: 0 },
    logActions: 1,
  });
  expect(new Date(quality.log.heardAt)).toEqual(new Date("2100-01-01Z"));
});

test("teachers with nothing this term or in a year are missing, as are the items that a form skipped", async () => {
  const college = await openCollege();
  const items = itemsOf(LESSON_OBSERVATION);
  const { [items[0].id]: _, ...answers } = observed(3);
  await college.observe("007", "2026-10-01", 3, { answers });
  await college.import("scores", SCORES_HEADER + scores("observation", [50], { staffId: "T2", day: "2026-06-30" }));
  await college.import("scores", SCORES_HEADER + scores("observation", [50], { staffId: "T3", day: "2025-11-20" }));
  expect((await read(college)).observation).toMatchObject({
    missingThisTerm: 3,
    missingThisYear: 2,
    items: { asked: items.length, skipped: 1 },
  });
});

test("a quiz's skipped items are those of the questions that were drawn", async () => {
  const college = await openCollege();
  const teacher = await college.as("007");
  const { id } = await startAttempt(college.context, teacher, { id: "data-privacy-quiz" }, 1);
  const [{ questions }] = await college.rows("select questions from quiz_attempts");
  const answers = Object.fromEntries(questions.slice(1).map((_, at) => [`q${at + 2}`, "o1"]));
  await finishAttempt(college.context, teacher, { id, answers });
  expect((await read(college)).assessment.items).toEqual({ asked: questions.length, skipped: 1 });
});

test("values beyond the fences are flagged and kept, and equal quartiles flag nothing", async () => {
  const college = await openCollege();
  const spread = scores("observation", [0, 50, 50, 55, 55, 55, 60, 60, 100]);
  await college.import("scores", SCORES_HEADER + spread + scores("assessment", [0, 75, 75, 75, 75, 75, 100]));
  expect(await read(college)).toMatchObject({
    observation: { rows: 9, outliers: { count: 2, equalQuartiles: false, fences: { low: 35, high: 75 } } },
    assessment: { rows: 7, outliers: { count: 0, equalQuartiles: true, fences: null } },
  });
});

test("self-ratings show no fences, and no outliers until five teachers have any", async () => {
  const college = await openCollege({ roster: `${ROSTER}T5,Five,,Arts,teacher,\n` });
  const rated = ["007", "T2", "T3", "T4"].map((staffId) => scores("self", [50, 60], { staffId }));
  await college.import("scores", SCORES_HEADER + rated.join(""));
  expect((await read(college)).self).toMatchObject({ rows: 8, withheld: true, outliers: null, items: null });
  await college.import("scores", SCORES_HEADER + scores("self", [0], { staffId: "T5" }));
  expect((await read(college)).self).toMatchObject({ withheld: false, outliers: { count: 1, fences: null } });
});

test("students' skipped ratings are counted from published sums, where “not applicable” is an answer", async () => {
  const college = await openCollege({ roster: `${ROSTER}T5,Five,,Arts,teacher,\n` });
  const staffIds = ["007", "T2", "T3", "T4", "T5"];
  const answers = [...Array(5).fill({ clear: 3, dull: 1, fair: 3 }), { clear: 2, fair: "n/a" }];
  await publishFeedback(
    college,
    staffIds.map((staffId) => [staffId, "Welding", answers]),
  );
  await college.import(
    "scores",
    SCORES_HEADER + staffIds.map((staffId) => scores("feedback", [50], { staffId })).join(""),
  );
  expect((await read(college)).feedback.items).toEqual({ asked: 5 * 18, skipped: 5 });
});

test("where counting is slow, readers get the kept figures and the chore renews them", async () => {
  const college = await openCollege();
  await refreshQuality(college.context);
  await college.rows("update quality_counts set took_ms = 3000");
  await college.import("scores", SCORES_HEADER + scores("observation", [50]));
  await refreshQuality(college.context);
  expect((await read(college)).observation.rows).toBe(0);
  college.clock.today = "2026-11-21";
  await refreshQuality(college.context);
  await college.rows("update quality_counts set took_ms = 3000");
  expect(await read(college)).toMatchObject({ observation: { rows: 1 }, countedAt: "2026-11-21T12:00:00.000Z" });
});

test("a training run with too little history records its gaps, and no mean", async () => {
  const college = await openCollege();
  await college.observe("007", "2026-02-01", 3);
  await college.observe("007", "2026-10-01", 4);
  await trainModels(college.context, OPERATOR);
  const { training } = await read(college);
  expect(training.outcome).toBe("too-little-history");
  expect(training.rows).toBeGreaterThan(0);
  expect(training.features).toContainEqual({
    name: "selfGap",
    missing: training.rows,
    overCap: true,
    fill: null,
    outliers: 0,
  });
  expect(training.features).toContainEqual(expect.objectContaining({ name: "level", missing: 0, fill: null }));
});
