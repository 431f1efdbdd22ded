import { itemsOf } from "@teachline/domain/form/form";
import { SELF_ASSESSMENT } from "@teachline/domain/instruments";
import { Refusal } from "@teachline/domain/refusal";
import fc from "fast-check";
import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { readSurvey } from "../testing/read-survey";
import { EXPORTS, toCsv } from "../testing/survey-exports";
import { workbook } from "../testing/workbooks";
import { splitScale } from "./stated-scale";

const ITEMS = itemsOf(SELF_ASSESSMENT);
const [PLATFORM, SOFTWARE] = ITEMS;
const one = (answers, time = "2026-03-05 14:30:00") => [{ id: "1", time, email: "a@example.org", answers }];
const answersOf = async (rows, options = {}) => (await readSurvey(toCsv(rows), options)).responses[0].answers;
const fullWidth = (text) => text.replace(/\d/g, (digit) => "０１２３４５６７８９"[digit]);

const SAVED = {
  plain: (rows) => toCsv(rows),
  semicolons: (rows) => `\ufeff${toCsv(rows, ";")}`,
  utf16: (rows) => iconv.encode(toCsv(rows, "\t"), "utf16"),
  gbk: (rows) => iconv.encode(toCsv(rows), "gb18030"),
  cr: (rows) => toCsv(rows).replaceAll("\r\n", "\r"),
  titled: (rows) => toCsv([["Survey results, spring"], [], ...rows.flatMap((cells) => [cells, cells.map(() => "")])]),
  untidy: (rows) =>
    toCsv(
      rows.map((cells) => cells.map((cell) => (/^[1-5]$/.test(cell) ? fullWidth(cell) : ` ${cell.toUpperCase()} `))),
    ),
  xlsx: (rows) => workbook({ Sheet1: rows }),
};

test("any tool's export, saved in any way, gives the answers that were given", async () => {
  const response = fc.record({
    day: fc.integer({ min: 10, max: 28 }),
    scores: fc.array(fc.integer({ min: 0, max: 5 }), { minLength: 5, maxLength: 5 }).filter(([first]) => first > 0),
  });
  const inputs = fc.record({
    tool: fc.constantFrom(...Object.keys(EXPORTS)),
    saved: fc.constantFrom(...Object.keys(SAVED)),
    language: fc.constantFrom("en", "zh"),
    asLabels: fc.boolean(),
    items: fc.shuffledSubarray(ITEMS, { minLength: 5, maxLength: 5 }),
    given: fc.array(response, { minLength: 1, maxLength: 4 }),
  });
  await fc.assert(
    fc.asyncProperty(inputs, async ({ tool, saved, items, given, asLabels, ...chosen }) => {
      const language = saved === "gbk" ? "zh" : chosen.language;
      const written = (score) =>
        score === 0 ? "" : asLabels ? PLATFORM.scale.labels[score - 1][language] : `${score}`;
      const rows = EXPORTS[tool](
        items.map(({ text }) => text[language]),
        given.map(({ day, scores }, at) => ({
          id: `${at}`,
          time: `2026-03-${day} 14:30:00`,
          email: `t${at}@example.org`,
          answers: scores.map(written),
        })),
      );
      const read = await readSurvey(SAVED[saved](rows));
      expect(read.tool).toBe(tool === "wide-table" ? "table" : tool.split(" ")[0]);
      expect(read.responses).toEqual(
        given.map(({ day, scores }, at) => ({
          day: `2026-03-${day}`,
          teacher: `t${at}@example.org`,
          answers: Object.fromEntries(items.flatMap(({ id }, index) => (scores[index] ? [[id, scores[index]]] : []))),
        })),
      );
    }),
    { seed: 4, numRuns: 120 },
  );
}, 60_000);

test("a damaged export is refused or read, and never gives a score off its scale", async () => {
  const junk = fc.oneof(
    fc.string({ unit: "binary", maxLength: 8 }),
    fc.constantFrom("", "0", "6", "-2", "2.5", "__proto__", "1980-01-01", "(1-500)"),
  );
  const damage = fc.array(fc.tuple(fc.nat(), fc.nat(), junk), { maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...Object.values(EXPORTS)), damage, async (write, changes) => {
      const rows = write([PLATFORM.text.en, SOFTWARE.text.zh], one(["2", "With help"]));
      for (const [row, at, text] of changes) rows[row % rows.length][at % rows[0].length] = text;
      const read = await readSurvey(toCsv(rows)).catch((error) => error);
      if (read instanceof Refusal) return;
      for (const score of read.responses.flatMap(({ answers }) => Object.values(answers)))
        expect([1, 2, 3, 4, 5]).toContain(score);
    }),
    { seed: 4, numRuns: 120 },
  );
}, 60_000);

test.each([
  ["2026/03/05 1:34:49 上午 GMT+8", "2026-03-04"],
  ["2026/03/05 1:34:49 下午 GMT+8", "2026-03-05"],
  ["2026/03/05 9:34:49 PM GMT-5", "2026-03-06"],
  ["2569/03/05 5:27:05 หลังเที่ยง GMT+7", "2026-03-05"],
  ["2569/03/05 5:27:05 ก่อนเที่ยง GMT+7", "2026-03-04"],
  ["46086.6", "2026-03-05"],
])("%s is on %s in UTC", async (time, day) => {
  const { responses } = await readSurvey(
    toCsv([
      ["Timestamp", "Username", PLATFORM.id],
      [time, "a@example.org", "3"],
    ]),
  );
  expect(responses[0].day).toBe(day);
});

test("a date that reads two ways is not guessed", async () => {
  const rows = EXPORTS["microsoft-forms"]([PLATFORM.id], one(["3"], "7/2/26 11:00:22"));
  await expect(readSurvey(toCsv(rows))).rejects.toMatchObject({ need: { choice: "dateOrder" } });
});

test("LimeSurvey's codes and abbreviated headings find their items, and its answer codes are asked about", async () => {
  const row = ["1", "2026-03-05 10:00:00", "1", "T1", "A2", "AO04"];
  const settings = { "answer:a2": "2", "answer:ao04": "4" };
  const expected = { [PLATFORM.id]: 2, [SOFTWARE.id]: 4 };
  const codes = ["id", "submitdate", "lastpage", "staffid", "learningplatform", "Q1[industrysoftware]"];
  await expect(answersOf([codes, row])).rejects.toMatchObject({ need: { names: Object.keys(settings) } });
  expect(await answersOf([codes, row], { settings })).toEqual(expected);
  const short = [
    "Response ID",
    "Date submitted",
    "Last page",
    "Your staff ID",
    ...[PLATFORM, SOFTWARE].map(({ text }) => `${text.en.slice(0, 15)}.. `),
  ];
  expect(await answersOf([short, row], { settings })).toEqual(expected);
});

test("a dash is a skip, but stars and ranges are asked about", async () => {
  const rows = (text) => EXPORTS["wide-table"]([PLATFORM.id, SOFTWARE.id], one(["3.0e+00", text]));
  expect(await answersOf(rows("—"))).toEqual({ [PLATFORM.id]: 3 });
  for (const text of ["★★★", "3-4"]) {
    await expect(answersOf(rows(text))).rejects.toMatchObject({ need: { names: [`answer:${text}`] } });
  }
});

test("nearly the same wording is matched and reported, but not its denial, nor one of two alike", async () => {
  const near = PLATFORM.text.en.replace("including", "with");
  const read = (...headings) =>
    readSurvey(toCsv(EXPORTS["wide-table"]([SOFTWARE.id, ...headings], one(["1", ...headings.map(() => "4")]))));
  const { responses, notes } = await read(near);
  expect(responses[0].answers[PLATFORM.id]).toBe(4);
  expect(notes.at(-1).en).toMatch(/similar wording/);
  for (const headings of [[near.replace("I run", "I don't run")], [near, near]]) {
    expect((await read(...headings)).responses[0].answers).toEqual({ [SOFTWARE.id]: 1 });
  }
});

const options = ["Slides", "Video, with sound", "Other"].map((en, at) => ({ id: `o${at}`, text: { en } }));
const WITH_CHOICES = {
  ...SELF_ASSESSMENT,
  sections: [
    {
      id: "s",
      title: {},
      items: [PLATFORM, { id: "made", type: "multiple", text: { en: "What did you make?" }, options }],
    },
  ],
};

test.each([
  ["wenjuanxing", ["3、What did you make?"], ["Video, with sound┋Other〖a┋b〗"]],
  ["wenjuanxing", options.map(({ text }) => `第3题(${text.en})`), ["0", "1", "1"], { numbers: "ascending" }],
  ["microsoft-forms", ["What did you make?"], ["Other;Video, with sound;"]],
  ["google-forms", ["What did you make?"], ["Video, with sound, Other"]],
  ["qualtrics", ["What did you make?"], ["Video, with sound,Other"]],
  ["wide-table", options.map(({ text }) => `What did you make? [${text.en}]`), ["", "Y", "Y"]],
])("a multiple choice is read from %s as %j", async (tool, headings, cells, settings = {}) => {
  const rows = EXPORTS[tool]([PLATFORM.text.en, ...headings], one(["3", ...cells]));
  expect((await answersOf(rows, { instrument: WITH_CHOICES, settings })).made).toEqual(["o1", "o2"]);
});

test.each([
  ["Tool use (1-5)", { min: 1, max: 5 }],
  ["Tool use（1～10分）", { min: 1, max: 10 }],
  ["Tool use 满分10", { max: 10 }],
  ["Tool use (20分)", { max: 20 }],
  ["Tool use /4", { max: 4 }],
])("%s states its scale", (heading, scale) => {
  expect(splitScale(heading)).toEqual({ text: "Tool use", scale });
});

test("a number in a heading is no scale by itself", () => {
  for (const text of ["Tool use (2)", "Spring 2025-26", "I teach years 1-3"])
    expect(splitScale(text)).toEqual({ text });
});
