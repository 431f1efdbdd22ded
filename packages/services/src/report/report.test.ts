import { randomUUID } from "node:crypto";
import { DIMENSIONS } from "@teachline/domain/frameworks";
import { expect, test } from "vitest";
import { OPERATOR } from "../access/actor";
import { cohortInput } from "../cohort/cohort";
import { readOverview } from "../cohort/read-overview";
import { undoImport } from "../import/undo/undo-import";
import { loadModel } from "../model/load-model";
import { storeModel } from "../model/store-model";
import { withdrawObservation } from "../observation/withdraw-observation";
import { movePerson } from "../people/move-person";
import { enqueueEveryone } from "../scoring/enqueue";
import { moveSummariesOn } from "../scoring/move-summaries-on";
import { rebuildScores } from "../scoring/rebuild-scores";
import { submitSelfAssessment } from "../self-assessment/submit-self-assessment";
import { openCampaigns } from "../testing/open-campaigns";
import { openCollege, selfRated } from "../testing/open-college";
import { closeTerm } from "./close-term";
import { listReportTeachers } from "./list-report-teachers";
import { readCohortReport } from "./read-cohort-report";
import { readTeacherReport } from "./read-teacher-report";
import { listReportTerms } from "./report-term";

const term = "2026-03-15";

/** It is November, and three teachers were observed before and during the term from January to June. */
async function openAfterTerm() {
  const college = await openCollege();
  const { context } = college;
  for (const staffId of ["007", "T2", "T3"]) await college.observe(staffId, "2025-11-10", 2);
  const observation = await college.observe("007", "2026-04-10", 4);
  await college.observe("T3", "2026-05-10", 3);
  await college.catchUp();
  const reader = async (staffId) => (staffId ? college.as(staffId) : OPERATOR);
  return {
    ...college,
    observation,
    close: async () => closeTerm(context, await college.as("A1"), { term }),
    async teacher(staffId, { as, ...more } = {}) {
      await college.catchUp();
      const input = { teacherId: await college.id(staffId), term, framework: "teachline", ...more };
      return readTeacherReport(context, await reader(as), input);
    },
    async cohort(name, { as, ...more } = {}) {
      await college.catchUp();
      return readCohortReport(context, await reader(as), {
        unitId: await college.unit(name),
        term,
        framework: "teachline",
        ...more,
      });
    },
    move: async (staffId, unit, day) =>
      movePerson(context, OPERATOR, { personId: await college.id(staffId), unitId: await college.unit(unit), day }),
    feedback: (staffId, course, scores) =>
      college.import(
        "feedback",
        `staff_id,date,course,response,keyword,score,min,max\n${scores.map((score, index) => `${staffId},2026-06-10,${course},${index},tool-use,${score},0,4`).join("\n")}`,
      ),
  };
}

test("a report agrees with the export and with the cohort page on the term's last day", async () => {
  const { context, teacher, cohort, scores, unit } = await openAfterTerm();
  const { figures, term: reported } = await teacher("007");
  expect(reported).toMatchObject({ start: "2026-01-01", end: "2026-06-30", ended: true, closing: null });
  const exported = (await scores({ asOf: "2026-06-30" })).find((row) => row.staff_id === "007");
  const [level, low, high] = figures.levels[exported.dimension].at(-1);
  expect([level - exported.level, low - exported.low, high - exported.high].every((gap) => Math.abs(gap) < 0.006)).toBe(
    true,
  );
  expect(figures.sittings).toEqual({ observation: 1 });

  const overview = await readOverview(
    context,
    OPERATOR,
    cohortInput.parse({ unitId: await unit("Engineering"), to: "2026-06-30" }),
  );
  const report = await cohort("Engineering");
  expect(report.figures).toMatchObject({ teachers: 3, sittings: 2, coverage: { rated: 2, self: 0 } });
  expect(report.below.map(({ name, figures }) => [name, figures.teachers])).toEqual([
    ["Robotics", 1],
    ["Welding", 2],
  ]);
  for (const { id, mean, change } of overview.dimensions) {
    expect(report.figures.dimensions[id].mean).toBeCloseTo(mean, 1);
    expect(report.figures.dimensions[id].trend.at(-1)).toBeCloseTo(mean, 1);
    expect(report.figures.dimensions[id].change).toBeCloseTo(change, 1);
  }
  expect((await teacher("T4")).figures.levels).toEqual({});
});

test("closing stores every teacher and unit in every framework, once, and is audited", async () => {
  const { close, rows, teacher } = await openAfterTerm();
  const before = await teacher("007");
  const outcomes = await Promise.allSettled([close(), close()]);
  expect(outcomes.map((one) => one.value ?? one.reason.message)).toEqual(
    expect.arrayContaining([{ teachers: 4, units: 5 }, "This term is already closed."]),
  );
  expect(await rows("select detail from audit_log where action = 'term.close'")).toMatchObject([
    { detail: { end: "2026-06-30" } },
  ]);
  expect(await teacher("007")).toMatchObject({
    figures: before.figures,
    restatements: [],
    term: { closing: { modelId: 1 } },
  });
  const [{ figures }] = await rows("select figures from unit_reports order by unit_id limit 1");
  const frozen = DIMENSIONS.filter(({ id }) => id in figures.dimensions).map(({ id }) => id);
  expect(frozen).toEqual(Object.keys(before.figures.levels));
  expect(frozen.length).toBeGreaterThan(9);
});

test("a term is closed only once it has ended, its campaigns have closed and its scores have caught up", async () => {
  const { context, clock, create, rows, catchUp, observe } = await openCampaigns();
  const close = () => closeTerm(context, OPERATOR, { term: "2026-11-20" });
  await observe("007", "2026-11-20", 3);
  await create("teachers");
  clock.today = "2026-12-31";
  await expect(close()).rejects.toThrow("runs until 2026-12-31");
  clock.today = "2027-01-01";
  await expect(close()).rejects.toThrow("campaigns first: “Autumn”");
  await rows("update campaigns set closed_at = now()");
  await moveSummariesOn(context);
  await expect(close()).rejects.toThrow("catching up");
  await catchUp();
  await observe("T2", "2027-01-01", 3);
  expect(await close()).toMatchObject({ teachers: 4 });
});

test("later evidence, the nightly job and a rebuild restate nothing", async () => {
  const { context, close, observe, teacher, cohort, clock, move } = await openAfterTerm();
  await close();
  await observe("007", "2026-07-01", 5);
  await move("T2", "Arts", "2026-07-01");
  clock.today = "2027-02-01";
  await moveSummariesOn(context);
  expect((await teacher("007")).restatements).toEqual([]);
  await rebuildScores(context, OPERATOR);
  expect((await teacher("007", { framework: "digcompedu" })).restatements).toEqual([]);
  expect((await cohort("Institution")).restatements).toEqual([]);
});

test("late evidence leaves the frozen figures, and shows both for the teacher and the units above them", async () => {
  const { context, close, observe, teacher, cohort, unit } = await openAfterTerm();
  await close();
  const [before, unitBefore] = [await teacher("T2"), await cohort("Engineering")];
  await observe("T2", "2026-06-30", 5);
  const after = await teacher("T2");
  expect(after.figures).toEqual(before.figures);
  const level = after.restatements.find(({ figure, about }) => figure === "level" && about === "tool-use");
  expect(level.frozen).toEqual(before.figures.levels["tool-use"].at(-1));
  expect(level.current[0]).toBeGreaterThan(level.frozen[0] + 5);
  expect(after.restatements).toContainEqual({ figure: "sittings", about: "observation", frozen: [0], current: [1] });

  const unitAfter = await cohort("Engineering");
  expect(unitAfter.figures).toEqual(unitBefore.figures);
  expect(new Set(unitAfter.restatements.map(({ unit }) => unit))).toEqual(new Set([undefined, "Welding"]));
  expect((await cohort("Robotics")).restatements).toEqual([]);
  const input = { unitId: await unit("Engineering"), term, framework: "teachline", search: "", page: 1 };
  const { rows } = await listReportTeachers(context, OPERATOR, input);
  expect(rows.map(({ staffId, restated }) => [staffId, restated])).toEqual([
    ["007", false],
    ["T3", false],
    ["T2", true],
  ]);
});

test("a withdrawn observation, a corrected membership and a new model each restate what they change", async () => {
  const { context, close, teacher, cohort, as, observation, move, rows } = await openAfterTerm();
  await close();
  await withdrawObservation(context, await as("O1"), { id: observation.id });
  expect((await teacher("007")).restatements).toContainEqual({
    figure: "sittings",
    about: "observation",
    frozen: [1],
    current: [0],
  });

  await move("T3", "Arts", null);
  expect((await cohort("Arts")).restatements).toContainEqual({ figure: "teachers", frozen: [1], current: [2] });
  expect(await teacher("T3")).toMatchObject({ unit: "Robotics", restatements: [] });

  const { model } = await loadModel(context, 1);
  const modelId = await storeModel(
    context.db,
    { ...model, tracer: { ...model.tracer, prior: { ...model.tracer.prior, level: 80 } } },
    null,
  );
  await rows(`update settings set model_id = ${modelId}`);
  await enqueueEveryone(context.db, null);
  const report = await teacher("T3");
  expect(report).toMatchObject({ figures: { modelId: 1 }, currentModelId: modelId });
  expect(report.restatements.map(({ figure }) => figure)).toContain("level");
});

test("feedback is frozen too, a late import restates it, and four responses show nowhere", async () => {
  const { close, teacher, cohort, feedback, catchUp } = await openAfterTerm();
  await feedback("007", "Welding", [4, 3, 3, 3, 2]);
  await feedback("T2", "Safety", [0, 0, 0, 0]);
  await catchUp();
  await close();
  await feedback("007", "Cutting", [1, 1, 1, 1, 1, 1]);
  for (const { figures, restatements } of [await teacher("007"), await cohort("Welding")]) {
    expect(figures.feedback).toMatchObject([{ responses: 5, score: [75, expect.any(Number), expect.any(Number)] }]);
    expect(restatements).toContainEqual(expect.objectContaining({ figure: "responses", frozen: null, current: [6] }));
  }
  expect(await teacher("T2")).toMatchObject({ figures: { feedback: [] }, restatements: [] });
});

test("the frozen score of an undone import is not shown beside that of the file that replaces it", async () => {
  const { context, close, teacher, cohort, feedback, catchUp } = await openAfterTerm();
  const first = await feedback("007", "Welding", [4, 3, 3, 3, 2]);
  await catchUp();
  await close();
  await undoImport(context, OPERATOR, first);
  await feedback("007", "Welding", [4, 4, 4, 1, 1, 1]);
  const engineering = await cohort("Engineering");
  for (const { figures } of [await teacher("007"), engineering, ...engineering.below]) {
    expect(figures.feedback.filter(({ score }) => score)).toEqual([]);
  }
  for (const { figures, restatements } of [await teacher("007"), engineering]) {
    expect(figures.feedback).toMatchObject([{ responses: 5 }]);
    expect(restatements.filter(({ figure }) => figure === "feedback")).toMatchObject([
      { frozen: null, current: [62.5, expect.any(Number), expect.any(Number)] },
    ]);
  }
});

test("a frozen report follows today's access, and feedback stays with the unit that it was filed under", async () => {
  const { close, teacher, feedback, catchUp, move } = await openAfterTerm();
  await feedback("007", "Welding", [4, 3, 3, 3, 2]);
  await catchUp();
  await close();
  expect((await teacher("007", { as: "H1" })).figures.feedback).toHaveLength(1);
  await move("007", "Arts", "2026-11-01");
  await expect(teacher("007", { as: "H1" })).rejects.toThrow("no such teacher");
  expect(await teacher("007", { as: "H2" })).toMatchObject({ figures: { feedback: [] }, restatements: [] });
  expect((await teacher("007", { as: "007" })).figures.feedback).toHaveLength(1);
});

test("a private self-assessment is counted, and none of its answers is stored with the term", async () => {
  const { context, clock, as, close, catchUp, rows, id } = await openAfterTerm();
  clock.today = "2026-06-01";
  await submitSelfAssessment(context, await as("T4"), { id: randomUUID(), answers: selfRated(5) });
  clock.today = "2026-11-20";
  await catchUp();
  await close();
  const [{ figures }] = await rows(`select figures from teacher_reports where teacher_id = ${await id("T4")}`);
  expect(figures.sittings).toEqual({ self: 1 });
  const dimensionIds = DIMENSIONS.map((dimension) => dimension.id);
  expect(Object.keys(figures).sort()).toEqual(["feedback", "levels", "modelId", "ratings", "sittings"]);
  expect(dimensionIds).toEqual(expect.arrayContaining(Object.keys({ ...figures.levels, ...figures.ratings })));
});

test("a closed term keeps its dates when the calendar changes, and the terms beside it give way", async () => {
  const { context, close, rows, teacher } = await openAfterTerm();
  await close();
  const before = await teacher("007");
  await rows("update settings set term_start_months = '{3,9}'");
  expect(
    (await listReportTerms(context, OPERATOR)).map(({ start, end, closing }) => [start, end, closing !== null]),
  ).toEqual([
    ["2026-09-01", "2027-02-28", false],
    ["2026-07-01", "2026-08-31", false],
    ["2026-01-01", "2026-06-30", true],
    ["2025-09-01", "2025-12-31", false],
  ]);
  expect(await teacher("007", { term: "2026-01-01" })).toEqual(before);
  await expect(teacher("007", { term: "2027-03-01" })).rejects.toThrow("not begun");
});
