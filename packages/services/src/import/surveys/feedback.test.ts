import { itemsOf } from "@teachline/domain/form/form";
import { CAMPUS_LIFE, COURSE_FEEDBACK } from "@teachline/domain/instruments";
import { EXPORTS, toCsv } from "@teachline/formats/testing/survey-exports";
import { expect, test } from "vitest";
import { openCollege } from "../../testing/open-college";

const ITEMS = itemsOf(COURSE_FEEDBACK);
const [RATING, COMMENT] = ["rating", "text"].map((type) => ITEMS.find((item) => item.type === type).text.en);
const students = (answers, more = {}) =>
  answers.map((given, at) => ({
    id: `${at}`,
    time: "2026-06-10 09:00:00",
    email: `pupil${at}@example.org`,
    answers: [given].flat(),
    ...more,
  }));
const ABOUT = { teacher: "007", course: "Welding" };
const settings = (given) => ({ mapping: { settings: given } });
const stopOf = (importing) =>
  importing.then(
    () => null,
    (error) => error,
  );
const evidence = (college) => college.rows("select source, target, value from evidence");

test("teacher and course come from columns, comments go to moderation, and nothing of the students is kept or shown", async () => {
  const college = await openCollege();
  const questions = ["Teacher", "Course", "Your name and class", RATING, COMMENT, "Your year of study"];
  const answers = ["Always", "Usually", "Usually", "Sometimes", "Never", "Not applicable"].map((label, at) => [
    ...["Teacher Two", "Welding", `Pupil ${at}`, label, at ? "" : "More videos", "First year"],
  ]);
  const responses = [...students(answers), ...students([answers[0]], { id: "9", time: "yesterday" })];
  const options = { skipBadRows: true, refusedRowsIn: "en" };
  const report = await college.import(
    "feedback",
    toCsv(EXPORTS.qualtrics(questions, responses)).replaceAll("How true is it? - ", ""),
    options,
  );
  expect(report).toMatchObject({ added: 5, refused: 1, ignored: [{ count: 1 }] });
  expect(await evidence(college)).toEqual([{ source: "feedback", target: "learning-platform", value: 60 }]);
  expect(await college.rows("select text from feedback_comments")).toEqual([{ text: "More videos" }]);
  expect((await college.rows("select answers from feedback_answers"))[0].answers[0].year).toBe("first");
  expect(report.refusedRows.rows.at(-1)).toContain("yesterday");
  expect(JSON.stringify(report) + (await college.dump())).not.toMatch(/pupil ?\d|203\.0\.113|42\.4019/i);
});

test("a student's email cannot be chosen as the teacher's", async () => {
  const college = await openCollege();
  const file = toCsv(EXPORTS["microsoft-forms"]([RATING], students(["Always"])));
  const stopped = await stopOf(college.import("feedback", file, { mapping: { columns: { email: "Email" } } }));
  expect(stopped.stop.text.en).toMatch(/never read/);
});

test("without such columns they are asked for each file, and the same file again is a repeat", async () => {
  const college = await openCollege();
  const file = toCsv(EXPORTS["google-forms"]([RATING], students(["0", "1", "2", "3", "4"])));
  expect(await college.import("feedback", file, settings(ABOUT))).toMatchObject({ added: 5 });
  expect((await stopOf(college.import("feedback", file))).stop.need.names).toEqual(["teacher", "course"]);
  expect(await college.import("feedback", file, settings(ABOUT))).toMatchObject({ added: 0, repeated: 5 });
  expect((await stopOf(college.import("feedback", file, settings({ ...ABOUT, teacher: "X" })))).stop.text.en).toMatch(
    /nobody/,
  );
});

test("numbers from 1 to 4 may be scores or positions, and are asked about; a 5 settles it", async () => {
  const college = await openCollege();
  const file = (last) => toCsv(EXPORTS["google-forms"]([RATING], students(["1", "2", "3", "4", last])));
  expect((await stopOf(college.import("feedback", file("4"), settings(ABOUT)))).stop.need.names).toEqual(["numbers"]);
  await college.import("feedback", file("5"), settings(ABOUT));
  expect(await evidence(college)).toMatchObject([{ value: 50 }]);
});

test("five responses of one student are not five students", async () => {
  const college = await openCollege();
  const file = toCsv(
    EXPORTS["microsoft-forms"]([RATING], students(Array(5).fill("Always"), { email: "one@example.org" })),
  );
  expect(await college.import("feedback", file, settings(ABOUT))).toMatchObject({ added: 0, ignored: [{ count: 5 }] });
});

test("students who are all called Anonymous are not one student", async () => {
  const college = await openCollege();
  const rows = EXPORTS["qualtrics legacy"]([RATING], students(Array(5).fill("Always"), { email: "Anonymous" }));
  expect(await college.import("feedback", toCsv(rows), settings(ABOUT))).toMatchObject({ added: 5 });
});

test("answers about a teacher whom the roster lacks are not held", async () => {
  const college = await openCollege();
  const rows = [
    ["任课教师", "课程", "日期", "姓名", RATING],
    ...Array(5).fill(["New Teacher", "Welding", "2026-06-10", "", "总是"]),
  ];
  expect(await college.import("feedback", toCsv(rows))).toMatchObject({ added: 0, waiting: 5 });
  expect(await college.rows("select value, held from identities")).toEqual([{ value: "New Teacher", held: 0 }]);
});

test("a college's own question is moved onto 0-4", async () => {
  const college = await openCollege();
  const file = toCsv(EXPORTS.limesurvey(["Slides were clear"], students(["7", "7", "4", "1", "1"])));
  await college.import(
    "feedback",
    file,
    settings({ ...ABOUT, "column:How true is it? [Slides were clear]": "slide-design", scale: "1-7" }),
  );
  expect(await evidence(college)).toEqual([{ source: "feedback", target: "slide-design", value: 50 }]);
});

test("a form about campus life is a closed survey of its unit, and no evidence", async () => {
  const college = await openCollege();
  const unit = await college.unit("Arts");
  const file = (count) =>
    toCsv(EXPORTS.wenjuanxing([itemsOf(CAMPUS_LIFE)[0].text.zh], students(Array(count).fill("满意"))));
  const load = (count) => college.import("feedback", file(count), settings({ unit: String(unit) }));
  expect(await load(5)).toMatchObject({ added: 5 });
  expect(await load(5)).toMatchObject({ added: 0, repeated: 5 });
  expect(await load(6)).toMatchObject({ outcome: "refused" });
  expect(
    await college.rows(
      "select audience, teacher_id, course, results.unit_id, responses from feedback_results results join campaigns on campaigns.id = campaign_id",
    ),
  ).toEqual([{ audience: "students", teacher_id: null, course: null, unit_id: unit, responses: 5 }]);
  expect(await evidence(college)).toEqual([]);
});

test("three students whom the file names are not six for rating two courses of a teacher", async () => {
  const college = await openCollege();
  const rows = ["Welding", "Cutting"].flatMap((course) => students(Array(3).fill(["Teacher Two", course, "Always"])));
  const responses = rows.map((row, at) => ({ ...row, id: `${at}` }));
  const file = toCsv(EXPORTS.qualtrics(["Teacher", "Course", RATING], responses)).replaceAll("How true is it? - ", "");
  expect(await college.import("feedback", file)).toMatchObject({ added: 0, ignored: [{ count: 6 }] });
  expect(await evidence(college)).toEqual([]);
});
