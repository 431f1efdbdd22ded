import { itemsOf } from "@teachline/domain/form/form";
import { LESSON_OBSERVATION } from "@teachline/domain/instruments";
import { EXPORTS, toCsv } from "@teachline/formats/testing/survey-exports";
import { workbook } from "@teachline/formats/testing/workbooks";
import { expect, test } from "vitest";
import { openCollege, SCORES_HEADER } from "../../testing/open-college";

const [FIRST, SECOND] = itemsOf(LESSON_OBSERVATION);
const scores = async (college) =>
  (await college.rows("select target, score, min, max, rater from evidence order by target, score")).map((row) =>
    Object.values(row).join(" "),
  );

test("a sheet of rubric items gives what the long layout gives, and importing both counts once", async () => {
  const college = await openCollege();
  const sheet = [
    ["2026年春季听课记录"],
    ["工号", "姓名", "日期", "听课人", FIRST.text.zh, SECOND.text.zh, "总分", "评语"],
    ["007", "Teacher Seven", "2026-03-05", "O1", "3.5", "", "3.5", "好"],
    ["T2", "Teacher Two", "2026-03-06", "O1", "良好", SECOND.descriptors[0].zh, "5", ""],
  ];
  const report = await college.import(undefined, await workbook({ Sheet: sheet }));
  expect(report).toMatchObject({ kind: "scores", added: 3 });
  expect(report.notes.at(-1).en).toMatch(/“总分”, “评语”/);
  expect(await scores(college)).toEqual([
    "interactive-polling 1 1 5 O1",
    "smart-classroom 3.5 1 5 O1",
    "smart-classroom 4 1 5 O1",
  ]);
  const long =
    "007,2026-03-05,observation,smart-classroom,3.5,1,5,o1\nT2,2026-03-06,observation,interactive-polling,1,1,5,O1\n";
  expect(await college.import("scores", SCORES_HEADER + long)).toMatchObject({ added: 0, repeated: 2 });
});

test.each([
  [
    "its heading",
    "tool-use (1-4),Teaching design（满分10分）\n3,7",
    {},
    ["teaching-design 7 0 10 O1", "tool-use 3 1 4 O1"],
  ],
  ["its heading, before the instrument", "smart-classroom (0-3)\n2", {}, ["smart-classroom 2 0 3 O1"]],
  ["its row", "smart-classroom,tool-use,min,max\n70,,0,200", {}, ["smart-classroom 70 0 200 O1"]],
  ["the user", "tool-use\n2", { scale: "1-4" }, ["tool-use 2 1 4 O1"]],
])("a score's scale comes from %s", async (_, columns, settings, expected) => {
  const college = await openCollege();
  const file = `staff_id,date,observer,${columns.replace("\n", "\nT2,2026-03-05,O1,")}`;
  await college.import("scores", file, { mapping: { settings } });
  expect(await scores(college)).toEqual(expected);
});

test("a scale that nothing states is asked for", async () => {
  const college = await openCollege();
  await expect(college.import("scores", "staff_id,date,tool-use\nT2,2026-03-05,3\n")).rejects.toMatchObject({
    stop: { need: { names: ["scale"] } },
  });
});

test("a score off its scale and a teacher who observed themselves are bad rows, and a stranger waits", async () => {
  const college = await openCollege();
  const file =
    "teacher,date,observer,smart-classroom\nT2,2026-03-05,O1,55\nT2,2026-03-05,Teacher Two,3\nT9,2026-03-05,O1,3\n";
  const report = await college.import("scores", file, { skipBadRows: true });
  expect(report.problems.map(({ text }) => text.en)).toEqual([
    'smart-classroom "55" is off its scale of 1 to 5.',
    expect.stringMatching(/their own rater/),
  ]);
  expect(report).toMatchObject({ added: 0, waiting: 1 });
  expect(await college.rows("select kind from held_rows")).toEqual([{ kind: "rating" }]);
});

test("in a survey tool's export, whoever answered is the observer", async () => {
  const college = await openCollege();
  const response = {
    id: "1",
    time: "2026-03-09 10:00:00",
    email: "admin@example.org",
    answers: ["T2", "2026-03-05", "Strong"],
  };
  await college.import(
    "scores",
    toCsv(EXPORTS["microsoft-forms"](["Teacher", "Lesson date", FIRST.text.en], [response])),
  );
  expect(await college.rows("select teacher_id, day, score, rater from evidence")).toEqual([
    { teacher_id: await college.id("T2"), day: "2026-03-05", score: 4, rater: "A1" },
  ]);
});
