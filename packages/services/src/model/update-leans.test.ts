import { randomUUID } from "node:crypto";
import { QUIZ_RATER } from "@teachline/domain/assessment";
import { SELF_ASSESSMENT } from "@teachline/domain/instruments";
import { mean } from "simple-statistics";
import { expect, test } from "vitest";
import { OPERATOR } from "../access/actor";
import { fillForm } from "../evidence/filled-form";
import { saveRecords } from "../evidence/save-records";
import { undoImport } from "../import/undo/undo-import";
import { rebuildScores } from "../scoring/rebuild-scores";
import { openCollege, ROSTER, SCORES_HEADER, selfRated } from "../testing/open-college";
import { graded, openFeedback } from "../testing/open-feedback";
import { listVersions } from "./list-versions";
import { rollBack } from "./roll-back";
import { leansChore } from "./update-leans";

const STAFF = Array.from({ length: 10 }, (_, index) => `L${index}`);
const roster = ROSTER + STAFF.map((id) => `${id},Teacher ${id},,Arts,teacher,\n`).join("");

const ratings = (day, source, rater, level) =>
  SCORES_HEADER +
  STAFF.flatMap((id, index) =>
    ["tool-use", "teaching-design"].map((target) => [id, day, source, target, level + index, 0, 100, rater].join()),
  ).join("\n");
const OBSERVED = ratings("2026-11-02", "observation", "O1", 45);

const levels = async (college) =>
  (await college.scores()).filter((row) => row.dimension === "tool-use" && row.level !== null).map((row) => row.level);
const meanLevel = async (college) => mean(await levels(college));

test("a first campaign in which students rate everyone high raises nobody, nor do first self-assessments", async () => {
  const college = await openCollege({ roster });
  const { context } = college;
  await college.import("scores", OBSERVED);
  const before = await meanLevel(college);

  for (const id of STAFF) await college.teach(id, `Course ${id}`, "C1", 5);
  const campaign = await openFeedback(college);
  await campaign.answer("C1", new Array(5).fill(graded(4)));
  await campaign.close();
  expect(await college.rows("select distinct teacher_id from evidence where source = 'feedback'")).toHaveLength(10);
  expect(Math.abs((await meanLevel(college)) - before)).toBeLessThan(1);

  const forms = [];
  for (const staffId of STAFF) {
    const id = await college.id(staffId);
    const about = { id: randomUUID(), author: { id, staffId }, teacherId: id, day: college.clock.today };
    forms.push(fillForm({ ...about, instrument: SELF_ASSESSMENT, answers: selfRated(4) }));
  }
  await context.db.transaction((tx) => saveRecords(tx, forms));
  expect((await meanLevel(college)) - before).toBeGreaterThan(8);
  await leansChore(context)();
  expect(Math.abs((await meanLevel(college)) - before)).toBeLessThan(1.5);

  const { inUseId, versions, learned } = await listVersions(context, OPERATOR);
  expect(learned.sources.map(({ lean }) => lean)).toEqual([24, 0, 0, 0, 48]);
  expect(versions.map(({ restorable }) => restorable)).toEqual([false, false, false]);
  expect(await rollBack(context, OPERATOR, { modelId: 1 })).toEqual({ modelId: inUseId });
});

test("measured leans depend on the evidence alone: not on its order, a rebuild, or an import that was undone", async () => {
  const files = [OBSERVED, ratings("2026-11-09", "assessment", QUIZ_RATER, 65), ratings("2026-11-10", "self", "", 60)];
  const [forwards, backwards] = [await openCollege({ roster }), await openCollege({ roster })];
  for (const file of files) await forwards.import("scores", file);
  for (const file of files.toReversed()) await backwards.import("scores", file);
  const expected = await levels(forwards);
  expect(Math.abs(mean(expected) - 49.5)).toBeLessThan(1);

  const { importId } = await backwards.import("scores", ratings("2026-11-11", "self", "", 90));
  await undoImport(backwards.context, OPERATOR, { importId });
  expect(await levels(backwards)).toEqual(expected);
  await rebuildScores(forwards.context, OPERATOR);
  expect(await levels(forwards)).toEqual(expected);
});
