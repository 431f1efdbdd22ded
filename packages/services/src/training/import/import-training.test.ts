import { TEMPLATES } from "@teachline/formats/templates";
import { expect, test } from "vitest";
import { OPERATOR } from "../../access/actor";
import { importFile } from "../../import/import-file";
import { undoImport } from "../../import/undo/undo-import";
import { openTraining } from "../../testing/open-training";
import { enrol } from "../enrol";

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
