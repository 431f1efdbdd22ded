import { paragraph, pdf } from "@teachline/formats/testing/documents";
import { zipped } from "@teachline/formats/testing/workbooks";
import { expect, test } from "vitest";
import { OPERATOR } from "../../access/actor";
import { withdrawInterview } from "../../interview/withdraw-interview";
import { openCollege } from "../../testing/open-college";
import { undoImport } from "../undo/undo-import";

const NOTES =
  "Teacher: T2\nInterviewer: Observer One\nDate: 5 March 2026\n\nInterviewer: What do you use?\nTeacher: Moodle, as T3 does.";
const stored = async (college) =>
  (
    await college.rows(`select teacher.staff_id as teacher, interviewer.staff_id as interviewer, day from interviews
      join people teacher on teacher.id = teacher_id join people interviewer on interviewer.id = interviewer_id
      where withdrawn_at is null order by day`)
  ).map((row) => Object.values(row).join(" "));

test("labelled notes become an unconfirmed interview, once, until the import is undone", async () => {
  const college = await openCollege();
  const load = (options = {}) => college.import(undefined, NOTES, { fileName: "notes.txt", ...options });
  expect(await load({ dryRun: true })).toMatchObject({ kind: "interviews", added: 1 });
  expect(await college.rows("select from interviews union all select from reminders")).toEqual([]);
  const { importId } = await load();
  expect(await college.rows("select notes, import_id, record_id from interviews")).toEqual([
    { notes: NOTES, import_id: importId, record_id: null },
  ]);
  expect(await college.rows("select from evidence")).toEqual([]);
  expect(await load()).toMatchObject({ added: 0, repeated: 1 });
  await undoImport(college.context, OPERATOR, { importId });
  expect(await load()).toMatchObject({ added: 1 });
  expect(await stored(college)).toEqual(["T2 O1 2026-03-05"]);
});

test("notes that their interviewer withdrew do not come back", async () => {
  const college = await openCollege();
  await college.import("interviews", NOTES, { fileName: "notes.txt" });
  const [{ id }] = await college.rows("select id from interviews");
  await withdrawInterview(college.context, await college.as("O1"), { id });
  expect(await college.import("interviews", NOTES, { fileName: "notes.txt" })).toMatchObject({ added: 0 });
});

test("what neither the notes nor their name settle is asked", async () => {
  const college = await openCollege();
  const load = (settings) =>
    college.import("interviews", "Date: 05/03/2026\nUses Moodle.", {
      fileName: "Teacher Three.md",
      mapping: { settings },
    });
  await expect(load({})).rejects.toMatchObject({ stop: { need: { names: ["interviewer", "date"] } } });
  expect((await load({ interviewer: "T2", date: "2026-03-05" })).problems[0].text.en).toMatch(/must be an observer/);
  await load({ interviewer: "O1", date: "2026-03-05" });
  expect(await stored(college)).toEqual(["T3 O1 2026-03-05"]);
});

test("a zip holds text, docx and PDF, and a document that names nobody is a bad row", async () => {
  const college = await openCollege();
  const body = ["访谈对象", "T3", "访谈人：O1　日期：2026年3月6日", "常用微课。"].map(paragraph).join("");
  const xml = `<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:body>${body}</w:body></w:document>`;
  const archive = zipped({
    "a.txt": NOTES,
    "b.docx": zipped({ "word/document.xml": xml, "docProps/app.xml": "<a/>" }),
    "spring/T4_O1_20260307.pdf": pdf(["Records her screen."]),
    "d.txt": "Interviewer: O1\nNobody in particular.",
  });
  const report = await college.import(undefined, archive, { skipBadRows: true });
  expect(report.problems).toMatchObject([{ text: { en: expect.stringMatching(/^d\.txt: It names no one teacher/) } }]);
  expect(await stored(college)).toEqual(["T2 O1 2026-03-05", "T3 O1 2026-03-06", "T4 O1 2026-03-07"]);
}, 30_000);

test("a table keeps its notes' lines, and lists a teacher whom the roster lacks", async () => {
  const college = await openCollege();
  const table =
    '工号,日期,访谈人,访谈记录\n007,2026-03-05,O1,"One.\nTwo."\nT9,2026-03-05,O1,Three.\nT2,2026-03-05,X,Four.\n';
  expect(await college.import(undefined, table, { skipBadRows: true })).toMatchObject({
    added: 1,
    waiting: 1,
    refused: 1,
  });
  expect(await college.rows("select notes from interviews")).toEqual([{ notes: "One.\nTwo." }]);
  expect(await college.dump()).not.toContain("Three.");
});
