import { expect, test } from "vitest";
import { OPERATOR } from "../access/actor";
import { mergePeople } from "../people/merge/merge-people";
import { SCORES_HEADER } from "../testing/open-college";
import { openTraining } from "../testing/open-training";
import { assignTeachers } from "./assign-teachers";
import { listAttendees, markAttendance } from "./attendance";
import { saveEntry } from "./edit-catalogue";
import { cancelRun } from "./edit-runs";
import { enrol, study, withdraw } from "./enrol";
import { saveGoal } from "./goals";
import { offerMentoring } from "./mentors";
import { readAdvice } from "./read-advice";
import { readHours } from "./read-hours";
import { readNeeds } from "./read-needs";
import { readPlan } from "./read-plan";

test("teachers who race for the last seats never oversell them, and a withdrawal frees one", async () => {
  const { context, as, run, rows } = await openTraining();
  const runId = await run("first-videos", { seats: 2 });
  const teachers = await Promise.all(["007", "T2", "T3", "T4"].map(as));
  const outcomes = await Promise.allSettled(teachers.map((teacher) => enrol(context, teacher, { runId })));
  expect(outcomes.flatMap(({ reason }) => reason?.message ?? [])).toEqual(["This run is full.", "This run is full."]);
  const [seat] = await rows("select id, teacher_id from training_enrolments");
  await withdraw(
    context,
    teachers.find(({ id }) => id === seat.teacher_id),
    seat,
  );
  await enrol(context, teachers[outcomes.findIndex(({ reason }) => reason)], { runId });
  expect(await rows("select from training_enrolments")).toHaveLength(2);
});

test("a head seats all or none, invitations hold no seat, and attendance gives hours but no evidence", async () => {
  const college = await openTraining();
  const { context, as, id, clock, rows } = college;
  await college.import("roster", "staff_id,name,role\nH1,Head of Engineering,head;teacher");
  const [head, teacher, runId] = [await as("H1"), await as("007"), await college.run("first-videos", { seats: 2 })];
  const teacherIds = [teacher.id, head.id, await id("T2")];
  await expect(assignTeachers(context, head, { runId, teacherIds, as: "enrolled" })).rejects.toThrow(
    "only 2 of these 3",
  );
  await assignTeachers(context, head, { runId, teacherIds, as: "invited" });
  for (const one of [teacher, head]) await enrol(context, one, { runId });
  expect(await listAttendees(context, await as("H2"), { runId })).toEqual([]);

  const mark = (ids) => markAttendance(context, head, { runId, teacherIds: ids, as: "completed" });
  await expect(mark([teacher.id])).rejects.toThrow("last day");
  clock.today = "2026-12-11";
  await expect(mark([teacher.id, head.id])).rejects.toThrow("their own attendance");
  await expect(mark([teacherIds[2]])).rejects.toThrow("no seat");
  await mark([teacher.id]);
  const entryId = (await college.entry("safe-accounts")).id;
  for (const done of [false, true, true]) await study(context, teacher, { entryId, done });
  const hours = async (year) =>
    (await readHours(context, head, { unitId: await college.unit("Welding"), year, page: 1 })).rows[0];
  expect(await hours(2026)).toMatchObject({ staffId: "007", course: 8, resource: 2, outside: 0, total: 10 });
  expect(await hours(2027)).toMatchObject({ total: 0 });
  expect(await rows("select from evidence")).toEqual([]);
  await expect(cancelRun(context, OPERATOR, { runId })).rejects.toThrow("have hours");

  await mergePeople(context, OPERATOR, { keptId: teacherIds[2], otherId: teacher.id });
  expect(
    await rows(`select status from training_enrolments where run_id = ${runId} and teacher_id = ${teacherIds[2]}`),
  ).toEqual([{ status: "completed" }]);
});

test("a head sees shared goals only, no keyword's progress, and who could use support", async () => {
  const college = await openTraining();
  const { context, as } = college;
  const ratings = ["screencasting", "slide-design", "video-editing"].map(
    (keyword) => `007,2026-11-01,self,${keyword},1,1,5,`,
  );
  await college.import("scores", SCORES_HEADER + ratings.join("\n"));
  await college.catchUp();
  const [teacher, head] = [await as("007"), await as("H1")];
  for (const [target, shared] of [
    ["screencasting", true],
    ["resource-development", true],
    ["slide-design", false],
  ]) {
    await saveGoal(context, teacher, { target, level: 60, dueOn: "2027-06-01", shared });
  }
  const seenBy = async (actor) =>
    (await readPlan(context, actor, { teacherId: teacher.id })).goals.map((goal) => [
      goal.target,
      goal.estimate !== null || goal.startLevel !== null,
    ]);
  expect(await seenBy(teacher)).toEqual([
    ["screencasting", true],
    ["resource-development", true],
    ["slide-design", true],
  ]);
  expect(await seenBy(head)).toEqual([
    ["screencasting", false],
    ["resource-development", true],
  ]);

  await offerMentoring(context, await as("T4"), { keywords: ["screencasting"] });
  const { recommendations } = await readAdvice(context, teacher);
  expect(recommendations.map((one) => one.entry?.code)).toContain("first-videos");
  expect(recommendations.flatMap((one) => one.mentors.map(({ name }) => name))).toEqual(["Teacher Four"]);

  const input = { unitId: await college.unit("Engineering"), show: "support", search: "", page: 1 };
  const needs = await readNeeds(context, head, input);
  const beforeTheNightlyJob = { ...context, now: () => new Date("2026-12-01T12:00:00Z") };
  expect((await readNeeds(beforeTheNightlyJob, head, input)).listedIds).toEqual([teacher.id]);
  expect(needs).toMatchObject({
    listedIds: [teacher.id],
    unknown: 2,
    seats: [{ entryId: (await college.entry("first-videos")).id, needed: 1, free: 0 }],
  });
});

test("a catalogue link must be a web address", async () => {
  const { context, entry } = await openTraining();
  const { runs, ...course } = await entry("first-videos");
  await expect(saveEntry(context, OPERATOR, { ...course, link: "ftp://example.org/guide" })).rejects.toThrow("http://");
  await saveEntry(context, OPERATOR, { ...course, link: "https://example.org/guide" });
  expect((await entry("first-videos")).link).toBe("https://example.org/guide");
});
