import { itemsOf } from "@teachline/domain/form/form";
import { SELF_ASSESSMENT } from "@teachline/domain/instruments";
import { EXPORTS, toCsv } from "@teachline/formats/testing/survey-exports";
import { expect, test } from "vitest";
import { OPERATOR } from "../../access/actor";
import { listSelfAssessments } from "../../self-assessment/list-self-assessments";
import { openCollege } from "../../testing/open-college";
import { undoImport } from "../undo/undo-import";

const ITEMS = itemsOf(SELF_ASSESSMENT);
const TWO = ITEMS.slice(0, 2).map((item) => item.text.en);
const seven = (answers, more = {}) => ({
  id: "1",
  time: "2026-03-05 14:30:00",
  email: "seven@example.org",
  answers,
  ...more,
});
const evidence = (college) =>
  college.rows(
    "select day, source, target, score, min, max from evidence where voided_at is null order by day, target",
  );
const stopOf = (importing) =>
  importing.then(
    () => null,
    (error) => error,
  );
const settings = (given) => ({ mapping: { settings: given } });

test("each tool's export is recognised, and gives the same private record on the day it was answered", async () => {
  const college = await openCollege();
  for (const [name, write] of Object.entries(EXPORTS)) {
    const report = await college.import(undefined, toCsv(write(TWO, [seven(["With help", "4"])])), {
      fileName: "a.csv",
    });
    expect(report).toMatchObject({ kind: "questionnaire", added: 1, reading: { format: { id: name.split(" ")[0] } } });
    expect(await evidence(college)).toEqual([
      { day: "2026-03-05", source: "self", target: "industry-software", score: 4, min: 1, max: 5 },
      { day: "2026-03-05", source: "self", target: "learning-platform", score: 2, min: 1, max: 5 },
    ]);
    expect(await college.rows("select shared, instrument_id, import_id from records where voided_at is null")).toEqual([
      { shared: false, instrument_id: "self-assessment", import_id: report.importId },
    ]);
    await undoImport(college.context, OPERATOR, { importId: report.importId });
  }
  expect(await college.dump()).not.toMatch(/203\.0\.113|42\.4019|tok3n/);
});

test("all thirty items are found by either wording, by id or by keyword, and count once", async () => {
  const college = await openCollege();
  const reports = [];
  for (const heading of [({ text }) => text.en, ({ text }) => text.zh, ({ id }) => id, ({ tags }) => tags[0].keyword]) {
    const rows = [
      ["工号", "日期", ...ITEMS.map(heading)],
      ["007", "2026年3月5日", ...ITEMS.map((_, at) => 1 + (at % 5))],
    ];
    reports.push(await college.import("questionnaire", toCsv(rows)));
  }
  expect(reports.map(({ added, repeated }) => [added, repeated])).toEqual([
    [1, 0],
    [0, 1],
    [0, 1],
    [0, 1],
  ]);
  const [{ answers }] = await college.rows("select answers from records");
  expect(answers).toEqual(Object.fromEntries(ITEMS.map(({ id }, at) => [id, 1 + (at % 5)])));
});

test("a cumulative export adds only what is new, and Qualtrics' zone moves a response without doubling it", async () => {
  const college = await openCollege();
  const late = seven(["2", "3"], { time: "2026-03-05 20:00:00" });
  await college.import("questionnaire", toCsv(EXPORTS.qualtrics(TWO, [late], "America/Denver")));
  expect((await evidence(college))[0].day).toBe("2026-03-06");
  const again = EXPORTS["qualtrics 2016"](TWO, [late, seven(["5", ""], { id: "2" })]);
  expect(await college.import("questionnaire", toCsv(again))).toMatchObject({ added: 1, repeated: 1 });
});

test("tests, previews, spam, unfinished and nameless responses are ignored with their reasons", async () => {
  const college = await openCollege();
  const marks = [{ status: "2" }, { status: "Survey Preview" }, { status: "8" }, { finished: "False" }, { email: "" }];
  const responses = [
    ...marks.map((mark) => seven(["1", "1"], mark)),
    seven(["-1", ""]),
    seven(["3", "-2"]),
    seven(["3", "-2"]),
  ];
  const report = await college.import("questionnaire", toCsv(EXPORTS.qualtrics(TWO, responses)));
  expect(report.ignored.map(({ reason, count }) => `${count} ${reason.en}`)).toEqual([
    "1 Test responses.",
    "1 Previews of the survey.",
    "1 Responses marked as spam.",
    "1 Unfinished responses.",
    "1 Responses that name no teacher.",
    "1 Responses without a rating.",
    "1 Responses that are in the file twice.",
  ]);
  expect(await evidence(college)).toMatchObject([{ target: "learning-platform", score: 3 }]);
});

test("问卷星's positions are asked about, and may run from the best", async () => {
  const college = await openCollege();
  const file = toCsv(EXPORTS.wenjuanxing(TWO, [seven(["1", "-3"])]));
  expect((await stopOf(college.import("questionnaire", file))).stop.need).toEqual({
    choice: "settings",
    names: ["numbers"],
  });
  await college.import("questionnaire", file, settings({ numbers: "descending" }));
  expect(await evidence(college)).toMatchObject([{ target: "learning-platform", score: 5 }]);
});

test("each unknown label is asked once, and remembered", async () => {
  const college = await openCollege();
  const file = (time) =>
    toCsv(EXPORTS["google-forms"](TWO, [seven(["Expert", "expert"], { time }), seven(["Pass", "Expert"], { time })]));
  const { stop } = await stopOf(college.import("questionnaire", file("2026-03-05 10:00:00")));
  expect(stop.need.names).toEqual(["answer:expert", "answer:pass"]);
  await college.import(
    "questionnaire",
    file("2026-03-05 10:00:00"),
    settings({ "answer:expert": "5", "answer:pass": "none" }),
  );
  expect((await evidence(college)).map(({ score }) => score)).toEqual([5, 5, 5]);
  expect(await college.import("questionnaire", file("2026-04-05 10:00:00"))).toMatchObject({ added: 2 });
});

test("Qualtrics' recoded values are not taken for scores", async () => {
  const college = await openCollege();
  const file = toCsv(EXPORTS.qualtrics(TWO, [seven(["2", "11"])]));
  expect((await stopOf(college.import("questionnaire", file))).stop.need.names).toEqual(["numbers"]);
  await college.import("questionnaire", file, settings({ numbers: "codes", "answer:2": "1", "answer:11": "4" }));
  expect((await evidence(college)).map(({ score }) => score)).toEqual([4, 1]);
});

test("LimeSurvey's 1980 asks for the date, every time", async () => {
  const college = await openCollege();
  const file = toCsv(EXPORTS.limesurvey(TWO, [seven(["2", "3"], { time: "1980-01-01 00:00:00" })]));
  await college.import("questionnaire", file, settings({ date: "2026-05-01" }));
  expect((await evidence(college))[0].day).toBe("2026-05-01");
  expect((await stopOf(college.import("questionnaire", file))).stop.need.names).toEqual(["date"]);
});

test("a college's own questions are mapped to keywords on a stated scale, and the rest are listed", async () => {
  const college = await openCollege();
  const file =
    "Name,Date,I like gadgets,I like gadgets,Favourite colour\nTeacher Two,2026-03-05,Strongly agree,Neutral,Green\n";
  const { stop, reading } = await stopOf(college.import("questionnaire", file));
  expect(stop.text.en).toMatch(/No column is a rating/);
  expect(reading.questions.map(({ name }) => name)).toContain("column:I like gadgets #2");
  const columns = { "column:I like gadgets": "tool-use", "column:I like gadgets #2": "screencasting" };
  expect((await stopOf(college.import("questionnaire", file, settings(columns)))).stop.need.names).toEqual(["scale"]);
  const report = await college.import("questionnaire", file, settings({ ...columns, scale: "1-5" }));
  expect(report.notes.at(-1).en).toMatch(/^Not imported.*“Favourite colour”\.$/);
  expect(await evidence(college)).toMatchObject([
    { target: "screencasting", score: 3 },
    { target: "tool-use", score: 5 },
  ]);
  expect(JSON.stringify(await listSelfAssessments(college.context, await college.as("T2"), {}))).toContain(
    "2026-03-05",
  );
});

test("a column can be chosen for an item, or taken from it", async () => {
  const college = await openCollege();
  const file = "staff_id,date,Platform,industry-software,ai-assistants\nT2,2026-03-05,4,1,2\n";
  const columns = { "item:learning-platform": "platform", "item:industry-software": null };
  await college.import("questionnaire", file, { mapping: { columns } });
  expect(await evidence(college)).toMatchObject([
    { target: "ai-assistants" },
    { target: "learning-platform", score: 4 },
  ]);
});

test("ticks of a multiple choice are no scores, even under a keyword's name", async () => {
  const college = await openCollege();
  const file = "staff_id,date,Which? [ai-assistants],Which? [screencasting],learning-platform\nT2,2026-03-05,1,0,4\n";
  await college.import("questionnaire", file);
  expect(await evidence(college)).toMatchObject([{ target: "learning-platform" }]);
});

test("someone whom the roster lacks waits with their form held, once", async () => {
  const college = await openCollege();
  const file = toCsv(EXPORTS["microsoft-forms"](TWO, [seven(["2", "3"], { email: "new@example.org" })]));
  for (const _ of [1, 2]) expect(await college.import("questionnaire", file)).toMatchObject({ added: 0, waiting: 1 });
  expect(await college.rows("select value, held from identities")).toEqual([{ value: "new@example.org", held: 1 }]);
  await college.rows("update identities set state = 'dismissed'");
  expect(await college.import("questionnaire", file)).toMatchObject({ waiting: 0, ignored: [{ count: 1 }] });
});

test("someone with a teacher's name and another staff id waits, and is not taken for that teacher", async () => {
  const college = await openCollege();
  const rows = [
    ["staff_id", "name", "date", TWO[0]],
    ["T99", "Teacher Two", "2026-03-05", "With help"],
    ["", "Teacher Two", "2026-03-06", "With help"],
  ];
  expect(await college.import("questionnaire", toCsv(rows))).toMatchObject({ added: 1, waiting: 1 });
  expect(await evidence(college)).toMatchObject([{ day: "2026-03-06" }]);
});
