import { expect, test } from "vitest";
import { OPERATOR } from "../../access/actor";
import { createAccount } from "../../account/create-account";
import { previewUndo, undoImport } from "../../import/undo/undo-import";
import { closeTerm } from "../../report/close-term";
import { feedbackOf, logsOf, scoresOf, standingEvidence, teachingOf } from "../../testing/import-samples";
import { openCollege, ROSTER } from "../../testing/open-college";
import { openFeedback } from "../../testing/open-feedback";
import { loadMatcher } from "../identities";
import { movePerson } from "../move-person";
import { joinStays } from "./join-stays";
import { mergePeople, previewMerge } from "./merge-people";

async function openTwins(role = "teacher;observer") {
  const college = await openCollege({ roster: `${ROSTER}OLD,T. Seven,old@example.org,Arts,${role},` });
  const ids = { keptId: await college.id("007"), otherId: await college.id("OLD") };
  return { ...college, ids, merge: (actor = OPERATOR) => mergePeople(college.context, actor, ids) };
}

async function importAll(college, second) {
  for (const [staffId, day, className] of [
    ["007", 10, "A"],
    [second, 12, "C"],
  ]) {
    await college.import("scores", scoresOf(staffId, [11, day]));
    await college.import("scores", scoresOf("T2", [11, day], staffId));
    await college.import("logs", logsOf(staffId, ["05 09:00", `05 ${day}:00`, `${day} 09:00`]));
    await college.import("teaching", teachingOf(staffId, { B: 30, [className]: 20 }));
    await college.import("feedback", feedbackOf(staffId));
  }
}

test("a merge gives the evidence and scores of having had one record all along", async () => {
  const [college, single] = [await openTwins(), await openCollege()];
  await importAll(college, "OLD");
  await importAll(single, "007");
  await college.catchUp();
  const stored = await college.dump();
  const preview = await previewMerge(college.context, OPERATOR, college.ids);
  expect(await college.dump()).toBe(stored);
  expect(await college.merge()).toEqual(preview);
  expect(preview).toMatchObject({ doubled: 4, merged: { ratings: 4, actions: 5, feedback: 1, classes: 3 } });
  expect(await standingEvidence(college)).toEqual(await standingEvidence(single));
  expect(await college.scores()).toEqual(await single.scores());
  const [first] = await college.rows(`select min(id) as "importId" from imports where kind = 'feedback'`);
  expect((await previewUndo(college.context, OPERATOR, first)).warnings).toHaveLength(1);
  expect(await college.import("feedback", feedbackOf("OLD"))).toMatchObject({ added: 0, repeated: 5 });
  expect(await college.import("scores", scoresOf("T2", [11, 12], "OLD"))).toMatchObject({ added: 0 });
  expect(await college.rows("select subject_id from audit_log where action = 'person.merge'")).toEqual([
    { subject_id: college.ids.keptId },
  ]);
});

test("a row that both had survives the undoing of either import", async () => {
  const college = await openTwins();
  const first = await college.import("scores", scoresOf("007", [11]));
  const second = await college.import("scores", scoresOf("OLD", [11]));
  await college.merge();
  await undoImport(college.context, OPERATOR, first);
  expect(await standingEvidence(college)).toHaveLength(1);
  await undoImport(college.context, OPERATOR, second);
  expect(await standingEvidence(college)).toEqual([]);
});

test("the old ids go on meaning the person, and an old roster does not split them again", async () => {
  const college = await openTwins();
  await college.merge();
  const match = await loadMatcher(college.context.db);
  const old = [
    ["staff-id", "old"],
    ["email", "old@example.org"],
    ["name", "T. Seven"],
  ];
  expect(old.map(([kind, value]) => match([{ kind, value }]))).toEqual(Array(3).fill(college.ids.keptId));
  expect(await college.import("roster", "staff_id,name\nOLD,T. Seven\n007,Teacher Seven")).toMatchObject({
    added: 0,
    updated: 0,
    ignored: [{ count: 1 }],
  });
  await college.import("scores", scoresOf("T2", [11], "OLD"));
  expect(await standingEvidence(college)).toMatchObject([{ rater: "007" }]);
  expect(await college.import("scores", scoresOf("007", [11], "OLD"))).toMatchObject({ outcome: "refused" });
});

test("ratings that one record gave the other are voided", async () => {
  const college = await openTwins();
  await college.observe("007", "2026-03-01", 4);
  await college.observe("T2", "2026-03-01", 4);
  await college.import("scores", scoresOf("O1", [11], "007"));
  const { selfRated, kept, other } = await mergePeople(college.context, OPERATOR, {
    ...college.ids,
    otherId: await college.id("O1"),
  });
  expect(selfRated).toBe(kept.ratings + other.ratings);
  expect(new Set((await standingEvidence(college)).map((row) => `${row.staff_id} by ${row.rater}`))).toEqual(
    new Set(["T2 by 007"]),
  );
});

test("the password moves to a record without one, and a leaver's powers do not", async () => {
  const college = await openTwins("teacher;administrator");
  await createAccount(college.context.db, college.ids.otherId, "a hash");
  await movePerson(college.context, OPERATOR, { personId: college.ids.otherId, unitId: null, day: "2026-01-01" });
  expect((await college.merge()).merged).toMatchObject({ account: "active", grants: [{ role: "teacher" }] });
  expect(await college.rows("select user_id, password from auth_accounts")).toEqual([
    { user_id: String(college.ids.keptId), password: "a hash" },
  ]);
});

test("an administrator cannot take over a colleague's account, or merge themselves away", async () => {
  const college = await openTwins();
  const actor = await college.as("A1");
  const { otherId } = college.ids;
  await createAccount(college.context.db, otherId, "a hash");
  await expect(mergePeople(college.context, actor, { keptId: actor.id, otherId })).rejects.toThrow(
    /Only another administrator/,
  );
  await expect(mergePeople(college.context, actor, { keptId: otherId, otherId: actor.id })).rejects.toThrow(
    /Keep that one/,
  );
  await expect(mergePeople(college.context, actor, { keptId: otherId, otherId })).rejects.toThrow(/two different/);
});

test("a closed term keeps its unit reports, and the teacher's report that had the evidence", async () => {
  const college = await openTwins();
  await college.observe("OLD", "2026-03-01", 4);
  await college.catchUp();
  await closeTerm(college.context, await college.as("A1"), { term: "2026-03-15" });
  const frozen = async (teacherId) => [
    await college.rows(`select figures from teacher_reports where teacher_id = ${teacherId}`),
    await college.rows("select * from unit_reports order by unit_id"),
  ];
  const before = await frozen(college.ids.otherId);
  expect(await college.merge()).toMatchObject({ reportsSetAside: 1 });
  expect(await frozen(college.ids.keptId)).toEqual(before);
});

test("it waits for a campaign that asks one class about both records", async () => {
  const college = await openTwins();
  for (const staffId of ["007", "OLD"]) await college.teach(staffId, "Welding", "W1");
  const campaign = await openFeedback(college);
  await expect(college.merge()).rejects.toThrow(/once that campaign is closed/);
  await campaign.close();
  expect((await college.merge()).merged.classes).toBe(1);
});

test("an old record gives the history before the new one began, and the kept one wins an overlap", () => {
  const stay = (unitId, fromDay, untilDay) => ({ unitId, fromDay, untilDay });
  const kept = { since: "2026-02-01", stays: [stay(1, null, null)] };
  expect(joinStays(kept, { since: null, stays: [stay(2, null, "2025-07-01")] })).toEqual([
    stay(2, null, "2025-07-01"),
    stay(1, "2026-02-01", null),
  ]);
  expect(joinStays(kept, { since: null, stays: [stay(2, null, null)] })).toEqual([
    stay(2, null, "2026-02-01"),
    stay(1, "2026-02-01", null),
  ]);
  expect(joinStays(kept, { since: null, stays: [stay(1, null, null)] })).toEqual([stay(1, null, null)]);
});
