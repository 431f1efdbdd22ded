import { randomUUID } from "node:crypto";
import { interviews } from "@teachline/db/schema/interviews";
import fc from "fast-check";
import { expect, test } from "vitest";
import { OPERATOR } from "../../access/actor";
import { addImportedForms } from "../../evidence/add-imported-forms";
import { movePerson } from "../../people/move-person";
import { feedbackOf, importedForm, logsOf, scoresOf, standingEvidence, teachingOf } from "../../testing/import-samples";
import { openCollege, ROSTER } from "../../testing/open-college";
import { takeSnapshots } from "../roster/journal";
import { runImport } from "../run-import";
import { previewUndo, undoImport } from "./undo-import";

const undo = (college, { importId }, actor = OPERATOR) => undoImport(college.context, actor, { importId });
const counts = (lines) => Object.fromEntries(lines.map(({ id, count }) => [id, count]));
const pairs = (college) => college.rows("select class, class_size from teaching order by 1");
const storing = (college, kind, store) =>
  runImport(college.context, OPERATOR, { kind, fileName: kind }, async (scope) => ({
    added: 0,
    updated: 0,
    repeated: 0,
    problems: [],
    ...(await store(scope)),
  }));

test.each([
  ["scores", scoresOf("007", [11, 12]), { ratings: 2 }],
  ["logs", logsOf("007", ["05 10:00", "06 10:00"]), { actions: 2 }],
  ["feedback", feedbackOf("007"), { ratings: 1, forms: 1, campaigns: 1 }],
])(
  "after undoing %s the scores are those of never having imported, and the file imports again",
  async (kind, file, undoes) => {
    const college = await openCollege();
    await college.observe("007", "2026-03-01", 2);
    await college.import("logs", logsOf("007", ["05 09:00"]));
    const never = await college.scores();
    const first = await college.import(kind, file);
    const imported = await college.scores();
    expect(imported).not.toEqual(never);
    const stored = await college.dump();
    expect(counts((await previewUndo(college.context, OPERATOR, first)).undoes)).toEqual(undoes);
    expect(await college.dump()).toBe(stored);
    const [rows] = await college.rows("select count(*)::int from evidence");
    expect(counts((await undo(college, first)).undoes)).toEqual(undoes);
    expect((await college.rows("select count(*)::int from evidence"))[0].count).toBeGreaterThanOrEqual(rows.count);
    expect(await college.scores()).toEqual(never);
    await expect(undo(college, first)).rejects.toThrow(/already undone/);
    expect(await college.import(kind, file)).toMatchObject({ added: first.added, repeated: 0 });
    expect(await college.scores()).toEqual(imported);
  },
);

test("whichever overlapping imports are undone, what stands is what the others bring", async () => {
  const college = await openCollege();
  const files = fc.array(
    fc.uniqueArray(fc.tuple(fc.integer({ min: 10, max: 13 }), fc.integer({ min: 1, max: 2 })), {
      minLength: 1,
      selector: ([day]) => day,
    }),
    { minLength: 3, maxLength: 3 },
  );
  await fc.assert(
    fc.asyncProperty(files, fc.shuffledSubarray([0, 1, 2], { minLength: 3 }), async (contents, order) => {
      const reports = [];
      for (const rows of contents) {
        const days = rows.map(([day]) => day);
        reports.push([
          await college.import("scores", scoresOf("007", days)),
          await college.import(
            "logs",
            logsOf(
              "007",
              days.map((day) => `${day} 09:00`),
            ),
          ),
          await college.import("teaching", teachingOf("007", Object.fromEntries(rows))),
        ]);
      }
      for (const [step, which] of order.entries()) {
        for (const report of reports[which]) await undo(college, report);
        const left = [...new Map(contents.filter((_, index) => order.indexOf(index) > step).flat())].sort();
        const standing = await standingEvidence(college);
        for (const source of ["observation", "log"]) {
          const days = new Set(standing.filter((row) => row.source === source).map((row) => Number(row.day.slice(8))));
          expect([...days]).toEqual(left.map(([day]) => day));
        }
        expect(await pairs(college)).toEqual(left.map(([name, size]) => ({ class: String(name), class_size: size })));
      }
    }),
    { seed: 4, numRuns: 6 },
  );
});

test("a form that came twice passes to the second import, with its ratings", async () => {
  const college = await openCollege();
  const form = { ...importedForm("2026-03-05"), teacherId: await college.id("007") };
  const bring = () => storing(college, "questionnaire", ({ tx, importId }) => addImportedForms(tx, [form], importId));
  const [first, second] = [await bring(), await bring()];
  expect(await undo(college, first)).toMatchObject({ undoes: [], keeps: [{ id: "repeats", count: 1 }] });
  expect(await standingEvidence(college)).toHaveLength(1);
  expect(counts((await undo(college, second)).undoes)).toEqual({ ratings: 1, forms: 1 });
  expect(await bring()).toMatchObject({ added: 1 });
});

test("feedback that a later file repeated is announced as lost beforehand", async () => {
  const college = await openCollege();
  const first = await college.import("feedback", feedbackOf("007"));
  await college.import("feedback", feedbackOf("007"), { fileName: "again.csv" });
  expect((await previewUndo(college.context, OPERATOR, first)).warnings).toMatchObject([
    { en: expect.stringMatching(/again\.csv.*import that file again/) },
  ]);
});

test("unconfirmed interviews are erased, and confirmed ones stay", async () => {
  const college = await openCollege();
  const { id: recordId } = await college.observe("007", "2026-03-01", 2);
  const notes = {
    teacherId: await college.id("007"),
    day: "2026-03-01",
    notes: "Said in confidence",
    terms: [],
    suggestions: [],
  };
  const report = await storing(college, "interviews", async ({ tx, importId }) => {
    await tx
      .insert(interviews)
      .values([null, recordId].map((recordId) => ({ ...notes, id: randomUUID(), importId, recordId })));
  });
  const { undoes, keeps } = await undo(college, report);
  expect([counts(undoes), counts(keeps)]).toEqual([{ interviews: 1 }, { confirmed: 1 }]);
  expect(await college.rows("select notes from interviews order by record_id")).toEqual([
    { notes: notes.notes },
    { notes: "" },
  ]);
});

const CHANGED = ROSTER.replace(/^H2.*\n/m, "")
  .replace("Teacher Two,,Engineering > Welding,teacher,North", "Renamed,two@example.org,Arts,observer,East")
  .concat("N1,New One,,Music > Strings,teacher,\nN2,New Two,,Arts,teacher,");
const WHOLE = { mapping: { settings: { roster: "whole" } } };

test("undoing a roster restores details, moves, leavers and their roles, and removes the people and units it added", async () => {
  const college = await openCollege();
  await college.rows(`insert into moderators values (${await college.id("H2")}, ${await college.unit("Arts")})`);
  const state = async () => [
    await takeSnapshots(college.context.db),
    await college.rows("select * from units order by id"),
  ];
  const before = await state();
  const roster = await college.import("roster", CHANGED, WHOLE);
  await undo(college, await college.import("scores", scoresOf("N1", [11])));
  expect(counts((await undo(college, roster)).undoes)).toEqual({ people: 2, restored: 2, units: 2 });
  expect(await state()).toEqual(before);
});

test("it leaves, and names, people with evidence and whatever was changed since", async () => {
  const college = await openCollege();
  const roster = await college.import("roster", CHANGED, WHOLE);
  await college.observe("N2", "2026-11-01", 3);
  const robotics = await college.unit("Robotics");
  await movePerson(college.context, OPERATOR, {
    personId: await college.id("T2"),
    unitId: robotics,
    day: "2026-11-20",
  });
  expect((await undo(college, roster)).keeps).toMatchObject([
    { id: "in-use", names: ["New Two (N2)"] },
    { id: "edited", names: ["Renamed (T2)"] },
  ]);
  const two = (await takeSnapshots(college.context.db)).get(await college.id("T2"));
  expect([two.name, two.stays.at(-1).unitId]).toEqual(["Teacher Two", robotics]);
  expect(await standingEvidence(college)).not.toEqual([]);
});

test("what a later roster repeats stays until that one is undone too", async () => {
  const college = await openCollege();
  const before = await takeSnapshots(college.context.db);
  const first = await college.import("roster", CHANGED);
  const second = await college.import("roster", CHANGED.replace("New One", "New Name").replace("East", "West"));
  const after = await takeSnapshots(college.context.db);
  expect(counts((await undo(college, first)).keeps)).toEqual({ "later-roster": 3 });
  expect(await takeSnapshots(college.context.db)).toEqual(after);
  await undo(college, second);
  expect(await takeSnapshots(college.context.db)).toEqual(before);
});

test("nobody undoes the roster that made them an administrator", async () => {
  const college = await openCollege();
  const report = await college.import("roster", "staff_id,name,role\nT2,Teacher Two,administrator");
  await expect(undo(college, report, await college.as("T2"))).rejects.toThrow(/Another administrator/);
  await undo(college, report, await college.as("A1"));
  expect((await college.as("T2")).grants).toMatchObject([{ role: "teacher" }]);
});

test("a visitor cannot undo what the demo is made of", async () => {
  const college = await openCollege();
  const report = await college.import("scores", scoresOf("007", [11]));
  await college.rows("update settings set simulated = true");
  await expect(undo(college, report, await college.as("A1"))).rejects.toThrow(/demo is made of/);
});
