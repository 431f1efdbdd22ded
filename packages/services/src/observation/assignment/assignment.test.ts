import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { movePerson } from "../../people/move-person";
import { observed, openCollege } from "../../testing/open-college";
import { recordObservation } from "../record-observation";
import { withdrawObservation } from "../withdraw-observation";
import { assignObservations } from "./assign-observations";
import { cancelAssignment, reassignObservation } from "./change-assignment";
import { claimAssignments } from "./complete-assignments";
import { listAssignments } from "./list-assignments";
import { listOwnAssignments } from "./list-own-assignments";
import { listObserversProgress, listTeachersProgress } from "./list-progress";
import { previewAssignments } from "./preview-assignments";
import { readProgress } from "./read-progress";
import { remindOverdueObservers, remindUnitObservers } from "./remind-overdue";

/** 007 and T2, who also observes, teach one class together. */
async function openTerm() {
  const college = await openCollege();
  await college.import("roster", "staff_id,name,role\nO2,Observer Two,observer\nT2,Teacher Two,teacher;observer");
  for (const staffId of ["007", "T2"]) await college.teach(staffId, "Welding", "W1");
  await college.teach("T3", "Robotics", "R1");
  await college.teach("T4", "Drawing", "D1");
  const scope = { unitId: await college.unit("Engineering"), term: "2026-11-20" };
  const by = async (staffId, service, input) => service(college.context, await college.as(staffId), input);
  const plan = async (observers, more = {}) => ({
    ...scope,
    instrument: { id: "lesson-observation", version: 1 },
    dueOn: "2026-11-25",
    observerIds: await Promise.all(observers.map(college.id)),
    ...{ quota: 1, cap: 10, doubleShare: 0, ...more },
  });
  return {
    ...college,
    scope,
    by,
    plan,
    assign: async (observers, more) => by("H1", assignObservations, await plan(observers, more)),
    list: async (state) => (await by("H1", listAssignments, { ...scope, page: 1, search: "", state })).rows,
    score: ({ id, teacher, observer }, more = {}) =>
      by(observer.staffId, recordObservation, {
        ...{ id: randomUUID(), teacherId: teacher.id, assignmentId: id },
        ...{ day: "2026-11-20", answers: observed(3), note: "", ...more },
      }),
    leave: async (staffId) =>
      by("A1", movePerson, { personId: await college.id(staffId), unitId: null, day: "2026-11-20" }),
  };
}

test("a preview stores nothing, and two clicks at once assign it once, with one reminder for each observer", async () => {
  const term = await openTerm();
  const plan = await term.plan(["O1", "O2"], { quota: 2, doubleShare: 0.5 });
  const preview = await term.by("H1", previewAssignments, plan);
  expect(preview).toMatchObject({ teachers: 3, newVisits: 6, secondObservers: 3, unplaced: [] });
  expect(await term.list()).toEqual([]);
  const results = await Promise.all([1, 2].map(() => term.by("H1", assignObservations, plan)));
  expect(results).toContainEqual(preview);
  expect(await term.list()).toHaveLength(9);
  expect(await term.rows("select from reminders")).toHaveLength(2);
  expect(await term.assign(["O1", "O2"], { quota: 3 })).toMatchObject({ newVisits: 3 });
});

test("nobody gets their own lesson or a co-teacher's, from the planner or by hand", async () => {
  const term = await openTerm();
  expect((await term.assign(["T2"])).unplaced).toMatchObject([
    { staffId: "007", obstacle: "barred" },
    { staffId: "T2", obstacle: "barred" },
  ]);
  await term.assign(["O1"]);
  const { id } = (await term.list()).find(({ teacher }) => teacher.staffId === "007");
  const giveTo = async (staffId) =>
    term.by("H1", reassignObservation, { id, observerId: await term.id(staffId), dueOn: "2026-12-01" });
  await expect(giveTo("T2")).rejects.toThrow(/co-teacher/);
  await expect(giveTo("T4")).rejects.toThrow(/not an observer/);
  await giveTo("O2");
  expect((await term.by("O2", listOwnAssignments)).assignments).toMatchObject([{ id, dueOn: "2026-12-01" }]);
});

test("a head who teaches cannot choose their own observer", async () => {
  const term = await openTerm();
  await term.import("roster", "staff_id,name,role\nH1,Head of Engineering,teacher;head");
  await term.teach("H1", "Safety", "S1");
  expect((await term.assign(["O1"])).unplaced).toMatchObject([{ staffId: "H1", obstacle: "own" }]);
  await term.assign(["O1", "O2"]);
  const { id } = (await term.list()).find(({ teacher }) => teacher.staffId === "H1");
  const change = { id, observerId: await term.id("T2"), dueOn: "2026-12-01" };
  for (const service of [cancelAssignment, reassignObservation]) {
    await expect(term.by("H1", service, change)).rejects.toMatchObject({ kind: "forbidden" });
  }
  await term.by("A1", reassignObservation, change);
});

test("one sheet completes an assignment, and withdrawing it reopens the assignment even if it is sent again", async () => {
  const term = await openTerm();
  await term.assign(["O1"], { quota: 2 });
  const [assignment] = await term.list();
  const outcomes = await Promise.allSettled([1, 2, 3].map(() => term.score(assignment)));
  const [{ id }, ...others] = outcomes.flatMap(({ value }) => value ?? []);
  expect([others, await term.rows("select id from records")]).toEqual([[], [{ id }]]);
  await term.score(assignment, { id });
  expect(await term.by("H1", readProgress, term.scope)).toMatchObject({
    done: 1,
    open: 5,
    withQuota: 3,
    met: 0,
    quota: 2,
  });
  const listed = async (list, search) => (await term.by("H1", list, { ...term.scope, page: 9, search })).rows;
  expect(await listed(listTeachersProgress, "0 0-7")).toMatchObject([
    { quota: 2, planned: 2, observed: 1, overdue: 0 },
  ]);
  expect(await listed(listObserversProgress, assignment.observer.name)).toMatchObject([{ done: 1, overdue: 0 }]);
  expect(await listed(listAssignments, "ROBOT")).toMatchObject([{ course: "Robotics" }, { course: "Robotics" }]);
  await expect(term.by("H1", cancelAssignment, assignment)).rejects.toMatchObject({ kind: "conflict" });

  await term.by("O1", withdrawObservation, { id });
  await term.score(assignment, { id });
  expect(await term.list("done")).toEqual([]);
});

test("a late repeat of a withdrawn sheet does not keep out its replacement, in one commit or after it", async () => {
  const term = await openTerm();
  await term.assign(["O1"]);
  const [assignment] = await term.list();
  const { id } = await term.score(assignment);
  await term.by("O1", withdrawObservation, { id });
  const observer = await term.as("O1");
  const [first, replacement] = [id, randomUUID()].map((id) => ({
    ...{ id, author: observer, teacherId: assignment.teacher.id, assignmentId: assignment.id },
    instrument: { id: "lesson-observation", version: 1 },
  }));
  const refusals = await term.context.db.transaction(async (tx) =>
    [first, replacement].map(await claimAssignments(tx, [first, replacement])),
  );
  expect(refusals).toEqual([null, null]);
  await term.score(assignment, { id: replacement.id });
  await term.score(assignment, { id });
  expect(await term.rows("select record_id from observation_assignments where record_id is not null")).toEqual([
    { record_id: replacement.id },
  ]);
});

test("a sheet for a cancelled or mismatched assignment is refused whole, and can still go as a drop-in", async () => {
  const term = await openTerm();
  await term.assign(["O1"]);
  const [assignment] = await term.list();
  await expect(term.score(assignment, { teacherId: await term.id("T4") })).rejects.toThrow(/another teacher/);
  await expect(term.score({ ...assignment, observer: { staffId: "O2" } })).rejects.toThrow(/another observer/);
  await term.by("H1", cancelAssignment, assignment);
  await expect(term.score(assignment)).rejects.toThrow(/cancelled/);
  expect(await term.rows("select from records")).toEqual([]);
  await term.score(assignment, { assignmentId: undefined });
});

test("a co-observer learns who scored the lesson and when, but not which sheet", async () => {
  const term = await openTerm();
  await term.assign(["O1", "O2"], { doubleShare: 1 });
  const first = (await term.list()).find(({ observer }) => observer.staffId === "O1");
  const { id } = await term.score(first);
  const own = await term.by("O2", listOwnAssignments);
  expect(own.assignments.find(({ visitId }) => visitId === first.visitId).partner).toEqual({
    name: "Observer One",
    observedOn: "2026-11-20",
  });
  expect(JSON.stringify(own)).not.toContain(id);
});

test("a leaver's lessons lapse, and the next plan makes up for an observer who left", async () => {
  const term = await openTerm();
  await term.assign(["O1"]);
  await term.leave("T3");
  expect((await term.by("O1", listOwnAssignments)).assignments).toHaveLength(2);
  await term.leave("O1");
  expect(await term.list("stranded")).toHaveLength(2);
  await expect(term.assign(["O1"])).rejects.toThrow(/has left/);
  expect(await term.assign(["O2"])).toMatchObject({ stranded: 2, newVisits: 2 });
  expect((await term.list()).map(({ state }) => state)).toEqual(["open", "open"]);
});

test("an overdue observer gets one mail for all their lessons, weekly for a month, and from a head once a day", async () => {
  const term = await openTerm();
  await term.assign(["O1"]);
  async function mailsBy(day) {
    term.clock.today = day;
    await Promise.all([1, 2].map(() => remindOverdueObservers(term.context)));
    return term.rows("select text from reminders where mail_at is not null");
  }
  expect([await mailsBy("2026-11-25"), await term.list("overdue")]).toEqual([[], []]);
  expect(await mailsBy("2026-11-26")).toMatchObject([{ text: { en: expect.stringContaining("3 of your") } }]);
  expect(await term.list("overdue")).toHaveLength(3);
  expect(await mailsBy("2026-12-02")).toHaveLength(1);
  expect(await mailsBy("2026-12-03")).toHaveLength(2);
  expect(await mailsBy("2026-12-30")).toHaveLength(2);
  expect(await term.by("H1", remindUnitObservers, term.scope)).toEqual({ observers: 1 });
  expect(await term.by("H1", remindUnitObservers, term.scope)).toEqual({ observers: 0 });
});

test.each([
  [{ dueOn: "2026-11-19" }, /not in the past/],
  [{ dueOn: "2027-01-01" }, /in the term/],
  [{ instrument: { id: "self-assessment", version: 1 } }, /no such form/],
])("a plan with %j is refused", async (fault, message) => {
  await expect((await openTerm()).assign(["O1"], fault)).rejects.toThrow(message);
});
