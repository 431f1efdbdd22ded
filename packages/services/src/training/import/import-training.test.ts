import { TEMPLATES } from "@teachline/formats/templates";
import { expect, test } from "vitest";
import { OPERATOR } from "../../access/actor";
import { importFile } from "../../import/import-file";
import { runImport } from "../../import/run-import";
import { undoImport } from "../../import/undo/undo-import";
import { openTraining } from "../../testing/open-training";
import { markAttendance } from "../attendance";
import { cancelRun } from "../edit-runs";
import { enrol } from "../enrol";
import { importTraining } from "./import-training";

const HEADER = "staff_id,training,start_date,end_date,hours\n";

test.each(["en", "zh"])("the templates in %s are recognised, count once, and undo without a trace", async (locale) => {
  const college = await openTraining({ roster: TEMPLATES.roster[locale] });
  const stored = () =>
    Promise.all(
      ["entries", "runs", "enrolments", "claims"].map((table) =>
        college.rows(`select * from training_${table} order by 1`),
      ),
    );
  const before = await stored();
  for (const [kind, added] of [
    ["catalogue", 2],
    ["training", 3],
  ]) {
    const first = await college.import(undefined, TEMPLATES[kind][locale]);
    const again = await college.import(undefined, TEMPLATES[kind][locale]);
    expect([first, again]).toMatchObject([
      { kind, added, refused: 0 },
      { added: 0, updated: 0, repeated: added },
    ]);
    expect((await undoImport(college.context, OPERATOR, first)).keeps).toMatchObject([{ count: added }]);
    expect((await undoImport(college.context, OPERATOR, again)).undoes).toMatchObject([{ count: added }]);
  }
  expect(await stored()).toEqual(before);
});

test("an imported enrolment gets the level from the evidence before it, and an earlier enrolment keeps its own", async () => {
  const college = await openTraining();
  const { context, rows, clock } = college;
  for (const staffId of ["007", "T2"]) await college.observe(staffId, "2026-10-01", 2);
  await college.catchUp();
  await enrol(context, await college.as("T2"), { runId: await college.run("first-videos") });
  const enrolled = await rows("select * from training_enrolments");
  clock.today = "2026-12-20";
  for (const staffId of ["007", "T2"]) await college.observe(staffId, "2026-12-01", 5);
  await college.catchUp();
  const report = await college.import(
    "training",
    `${HEADER}007,first-videos,,2026-12-10,\nT2,Your first teaching videos,,2026-12-10,6`,
  );
  expect(report).toMatchObject({ added: 1, updated: 1 });
  const [own, imported] = await rows("select * from training_enrolments order by id");
  expect(own).toMatchObject({ status: "completed", hours: 6, levels: enrolled[0].levels });
  expect(imported).toMatchObject({ hours: 8, enrolled_on: "2026-12-01", model_id: own.model_id });
  expect(imported.levels["teaching-design"].level).toBeCloseTo(own.levels["teaching-design"].level, 0);
  await undoImport(context, OPERATOR, report);
  expect(await rows("select * from training_enrolments")).toEqual(enrolled);
});

test("rows are refused that are the importer's own, lack hours or fit no run", async () => {
  const college = await openTraining();
  const csv = `${HEADER}A1,safe-accounts,,2026-10-01,\n007,Somewhere else,,2026-10-01,\n007,first-videos,,2026-10-01,\nT2,safe-accounts,,2026-10-01,`;
  const request = { kind: "training", fileName: "training.csv", skipBadRows: true };
  const { added, problems } = await importFile(college.context, await college.as("A1"), request, Buffer.from(csv));
  expect(added).toBe(1);
  expect(problems.map(({ text }) => text.en)).toEqual(
    ["their own", "needs its hours", "No run"].map((words) => expect.stringContaining(words)),
  );
});

test("a known code updates only what the file holds, and undo puts it back", async () => {
  const college = await openTraining();
  const before = await college.entry("first-videos");
  const csv = `code,title,kind,level,keywords,hours,outline_zh\nFirst-Videos,Videos,course,basic,screencasting,9,${before.outline.zh.replaceAll("\n", " | ")}`;
  const report = await college.import("catalogue", csv);
  expect(await college.entry("first-videos")).toEqual({
    ...before,
    title: { ...before.title, en: "Videos" },
    keywords: ["screencasting"],
    hours: 9,
  });
  await undoImport(college.context, OPERATOR, report);
  expect(await college.entry("first-videos")).toEqual(before);
});

test("of runs that end on one day, a row goes to the teacher's own, and what it credits is kept", async () => {
  const college = await openTraining();
  const { context, rows, clock } = college;
  await college.run("first-videos", { startsOn: "2026-12-05" });
  await college.run("first-videos");
  const [runId, teacher] = [await college.run("first-videos"), await college.as("007")];
  await enrol(context, teacher, { runId });
  clock.today = "2026-12-20";
  const csv = `${HEADER}007,first-videos,,2026-12-10,6\nT2,first-videos,,2026-12-10,`;
  const request = { kind: "training", fileName: "training.csv", skipBadRows: true };
  const { problems } = await importFile(context, OPERATOR, request, Buffer.from(csv));
  expect(problems).toMatchObject([{ row: 3, text: { en: expect.stringContaining("Several runs") } }]);
  await markAttendance(context, OPERATOR, { runId, teacherIds: [teacher.id], as: "completed" });
  expect(await rows("select run_id, hours from training_enrolments")).toEqual([{ run_id: runId, hours: 6 }]);

  await college.import(
    "training",
    "staff_id,training,end_date,hours,keywords\nT2,Film school,2026-12-01,4,screencasting",
  );
  await college.import("training", `${HEADER}T2,Film school,,2026-12-01,5`);
  expect(await rows("select hours, outside_keywords from training_enrolments where entry_id is null")).toEqual([
    { hours: 5, outside_keywords: ["screencasting"] },
  ]);
});

test("a run cannot be cancelled while its attendance is being imported", async () => {
  const college = await openTraining();
  const { context, rows } = college;
  const runId = await college.run("first-videos");
  await enrol(context, await college.as("007"), { runId });
  const row = { row: 2, staffId: "007", training: "first-videos", endsOn: "2026-12-10", hours: null, keywords: [] };
  let cancelling = null;
  async function onKept() {
    cancelling = cancelRun(context, OPERATOR, { runId }).catch((error) => error.message);
    const waiting = "select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'";
    await expect.poll(() => rows(waiting), { timeout: 20_000 }).toHaveLength(1);
  }
  const request = { kind: "training", fileName: "training.csv", onKept };
  await runImport(context, OPERATOR, request, (scope) => importTraining(scope, [row]));
  expect(await cancelling).toContain("have hours");
});
