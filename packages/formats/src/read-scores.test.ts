import fc from "fast-check";
import { expect, test } from "vitest";
import { readScores } from "./read-scores";
import { file, OPTIONS, problemsOf, refusalOf, withoutNumbers } from "./testing/read-sample";

const GOOD = {
  staff_id: "007",
  date: "2026-03-05",
  source: "self",
  keyword: "tool-use",
  score: "3",
  min: "1",
  max: "5",
};

function read(changes, options = {}) {
  const lines = changes.map((change) => Object.values({ ...GOOD, ...change }).join(";"));
  return readScores(file(Object.keys(GOOD).join(";"), ...lines), { ...OPTIONS, ...options });
}

const dated = (...dates) => dates.map((date) => ({ date }));
const daysOf = (parsed) => withoutNumbers(parsed).map(({ day }) => day);

test("Chinese headings and values are read, and the rater column may be missing", async () => {
  const row = {
    staffId: "007",
    day: "2026-03-05",
    source: "self",
    target: "tool-use",
    score: 3,
    min: 1,
    max: 5,
    rater: "",
  };
  expect(withoutNumbers(await read([{ source: "Self-Assessment" }]))).toEqual([row]);
  const chinese = file(
    "工号,日期,来源,关键词,得分,最低分,满分,评分人",
    "007,2026年3月5日,听课,Tool Use,３．５,1,5,王老师",
  );
  expect(withoutNumbers(await readScores(chinese, OPTIONS))).toEqual([
    { ...row, source: "observation", score: 3.5, rater: "王老师" },
  ]);
});

test.each([
  [{ score: "6" }, 'score "6" is off its scale of 1 to 5.'],
  [{ min: "5" }, 'min "5" is not below the maximum, 5.'],
  [{ score: "n/a" }, 'score "n/a" is not a number.'],
  [{ score: "0x3" }, "is not a number"],
  [{ max: "1e999" }, "is not a number"],
  [{ score: "" }, "score is blank."],
  [{ score: "1,250", max: "2000" }, "Write 1.2500 or 1250."],
  [{ date: "2026-02-31" }, 'date "2026-02-31" is not a real date'],
  [{ date: "31/02/2026" }, "is not a real date"],
  [{ date: "5 March" }, "is not a real date"],
  [{ date: "1989-12-31" }, "is before 1990"],
  [{ date: "2027-01-02" }, "is in the future"],
  [{ keyword: "juggling" }, 'keyword "juggling" is not a known'],
  [{ source: "rumour" }, 'source "rumour" is not one of'],
  [{ source: "Log" }, "logs file"],
])("%o is a problem, and the other rows are read", async (change, message) => {
  const parsed = await read([{}, change]);
  expect(problemsOf(parsed)).toEqual([expect.stringContaining(message)]);
  expect([parsed.rows.map(({ row }) => row), parsed.problems[0].row]).toEqual([[2], 3]);
});

test("tomorrow is allowed, and an offset is converted to the institution's day", async () => {
  expect(daysOf(await read(dated("2027-01-01", "2026-03-04T20:00Z", "2026-03-04 20:00")))).toEqual([
    "2027-01-01",
    "2026-03-05",
    "2026-03-04",
  ]);
});

test("the file's other numbers say what the mark in 1,250 is", async () => {
  const first = async (...scores) => (await read(scores.map((score) => ({ score, max: "2000" })))).rows[0].score;
  expect(await first("1,250", "3,5")).toBe(1.25);
  expect(await first("1,250", "3.5")).toBe(1250);
  expect(await first("1.250", "3,5")).toBe(1250);
  expect(await first("1.250")).toBe(1.25);
  expect(await first("1.250,5")).toBe(1250.5);
});

test("a later row settles the order of day and month for the whole column", async () => {
  expect(daysOf(await read(dated("05/03/2026", "25/03/2026")))).toEqual(["2026-03-05", "2026-03-25"]);
  expect(daysOf(await read(dated("05/03/26", "3/25/26")))).toEqual(["2026-05-03", "2026-03-25"]);
  expect(daysOf(await read(dated("03/03/2026")))).toEqual(["2026-03-03"]);
});

test("an order that the column leaves open is asked for, never guessed", async () => {
  const open = dated("2026-01-01", "05/03/2026");
  expect(await refusalOf(read(open))).toMatch(/"05\/03\/2026" in row 3 .*Set the date order/);
  expect(daysOf(await read(open, { dateOrder: "month-first" }))[1]).toBe("2026-05-03");
  expect(await refusalOf(read(dated("26/03/05")))).toMatch(/more than one order/);
  expect(await refusalOf(read(dated("25/03/2026", "03/25/2026")))).toMatch(/mix two orders.*row 2.*row 3/);
});

test("a score keeps its value with either decimal mark", async () => {
  const hundredths = fc.array(fc.integer({ min: -200_000, max: 200_000 }), { minLength: 1 });
  await fc.assert(
    fc.asyncProperty(hundredths, fc.constantFrom(".", ","), async (values, mark) => {
      const scores = values.map((value) => value / 100);
      const parsed = await read(
        scores.map((score) => ({ score: String(score).replace(".", mark), min: "-2000", max: "2000" })),
      );
      expect(withoutNumbers(parsed).map(({ score }) => score)).toEqual(scores);
    }),
    { seed: 3 },
  );
});
