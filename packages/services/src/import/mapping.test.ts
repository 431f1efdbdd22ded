import { workbook } from "@teachline/formats/testing/workbooks";
import { writeCsv } from "@teachline/formats/write-csv";
import { describe, expect, test, vi } from "vitest";
import { OPERATOR } from "../access/actor";
import { openCollege, SCORES_HEADER } from "../testing/open-college";
import { answerTo } from "./answers";
import { publishingProgress, readProgress } from "./progress";
import { uploadFile } from "./upload-file";

const upload = (college, content, input = {}) =>
  uploadFile(college.context, OPERATOR, { fileName: "file", mapping: {}, ...input }, Buffer.from(content));
const score = (date, rater = "R1") => `007,${date},observation,tool-use,4,1,5,${rater}\n`;
const days = async (college) => (await college.rows("select day from evidence order by day")).map(({ day }) => day);

const OTHER_HEADER = "Who,When,source,keyword,score,min,max,rater\n";
const COLUMNS = { staff_id: "Who", date: "When" };

describe("recognising a file", () => {
  test("its headings tell its kind, even where it has a roster's columns too", async () => {
    const college = await openCollege();
    const file = `name,${SCORES_HEADER}Ann,${score("2026-03-05")}`;
    expect(await upload(college, file, { dryRun: true })).toMatchObject({
      kind: "scores",
      outcome: "previewed",
      added: 1,
      reading: { headerRow: 1, hasDates: true, sampleRows: [{ row: 2, cells: expect.arrayContaining(["Ann"]) }] },
    });
    const { notes } = await upload(college, file, { kind: "roster", dryRun: true });
    expect(notes).toContainEqual(expect.objectContaining({ en: expect.stringMatching(/looks like a scores file/) }));
  });

  test("given as the wrong kind it says what it looks like, and shows no student's row", async () => {
    const feedback = "staff_id,date,course,response,keyword,score,min,max\n007,2026-03-05,Maths,1,tool-use,3,0,4";
    expect(await upload(await openCollege(), feedback, { kind: "roster" })).toMatchObject({
      outcome: "stopped",
      stop: { looksLike: { kind: "feedback" }, text: { en: expect.stringMatching(/looks like a feedback file/) } },
      reading: { sampleRows: [] },
    });
  });
});

test("unknown headings ask for the kind and the columns, which are then remembered", async () => {
  const college = await openCollege();
  const file = `Spring visits\n${OTHER_HEADER}${score("2026-03-05")}`;
  expect((await upload(college, file)).stop.need.choice).toBe("kind");
  expect(await upload(college, file, { kind: "scores" })).toMatchObject({
    stop: { need: { choice: "columns", fields: ["staff_id", "date"] } },
    reading: { headerRow: 2, headings: OTHER_HEADER.trim().split(",") },
  });
  const chosen = { kind: "scores", mapping: { columns: COLUMNS } };
  expect((await upload(college, file, { ...chosen, dryRun: true })).added).toBe(1);
  expect((await upload(college, file)).outcome, "a preview is not remembered").toBe("stopped");

  expect((await upload(college, file, chosen)).reading.remembered).toEqual([]);
  const next = await upload(college, (OTHER_HEADER.toUpperCase() + score("2026-04-01")).replaceAll(",", ";"));
  expect(next).toMatchObject({ kind: "scores", added: 1 });
  expect(next.reading.remembered.sort()).toEqual(["columns.date", "columns.staff_id", "format"]);
  expect(await days(college)).toEqual(["2026-03-05", "2026-04-01"]);
});

test("a column can be left out, and a misspelt field or heading stops the reading", async () => {
  const college = await openCollege();
  const file = SCORES_HEADER + score("2026-03-05", "Quentin");
  const withColumns = (columns) => upload(college, file, { kind: "scores", mapping: { columns } });
  expect((await withColumns({ ratr: "rater" })).stop.text.en).toMatch(/no field "ratr"/);
  expect((await withColumns({ rater: "Ratr" })).stop.text.en).toMatch(/No column is headed "Ratr"/);
  expect((await withColumns({ rater: null })).added).toBe(1);
  expect((await college.dump()).match(/quentin/i)).toBeNull();
});

test("a remembered date order serves an open file, but never one that contradicts it", async () => {
  const college = await openCollege();
  const open = SCORES_HEADER + score("03/05/2026");
  expect((await upload(college, open)).stop.need).toEqual({ choice: "dateOrder" });
  await upload(college, open, { mapping: { dateOrder: "month-first" } });
  expect((await upload(college, SCORES_HEADER + score("04/06/2026"))).reading).toMatchObject({
    dateOrder: "month-first",
    remembered: ["dateOrder"],
  });
  expect((await upload(college, SCORES_HEADER + score("01/07/26") + score("25/07/26"))).stop.need.choice).toBe(
    "dateOrder",
  );
  expect((await upload(college, SCORES_HEADER + score("01/07/2026") + score("25/07/2026"))).reading).toMatchObject({
    dateOrder: "day-first",
    remembered: [],
  });
  expect(await days(college)).toEqual(["2026-03-05", "2026-04-06", "2026-07-01", "2026-07-25"]);
});

test("a time in the file's zone counts for its day at the institution, and a bare date for itself", async () => {
  const college = await openCollege();
  const file = SCORES_HEADER + score("2026-03-05 06:00") + score("2026-04-05");
  expect((await upload(college, file, { mapping: { timeZone: "Mars/Base" } })).stop.need.choice).toBe("timeZone");
  await upload(college, file, { mapping: { timeZone: "Asia/Shanghai" } });
  expect(await days(college)).toEqual(["2026-03-04", "2026-04-05"]);
});

test("the sheet and the header row can be chosen, and sheets that are not read are named", async () => {
  const college = await openCollege();
  const header = ["staff_id", "name"];
  const file = workbook({
    Arts: [header, ["N1", "Ann"]],
    Science: [["2026", "Staff"], header, ["S1", "Sam"], ["S2", "Sue"]],
  });
  const preview = (mapping) => upload(college, file, { dryRun: true, mapping });
  const first = await preview({});
  expect(first).toMatchObject({ added: 1, reading: { sheets: ["Arts", "Science"], sheet: "Arts" } });
  expect(first.notes[0].en).toMatch(/Only the sheet “Arts”.*Science/);
  expect(await preview({ sheet: "science" })).toMatchObject({ added: 2, refused: 1 });
  expect(await preview({ sheet: "Science", headerRow: 2 })).toMatchObject({
    added: 2,
    refused: 0,
    ignored: [{ count: 1 }],
  });
  expect((await preview({ sheet: "Law" })).stop.need).toEqual({ choice: "sheet" });
  expect((await preview({ headerRow: 9 })).stop.need).toEqual({ choice: "headerRow" });
});

test("a preview's mapping reads the file the same way when it is passed back", async () => {
  const college = await openCollege();
  const file = OTHER_HEADER + score("05/03/2026");
  const mapping = { columns: COLUMNS, dateOrder: "day-first" };
  const { reading } = await upload(college, file, { kind: "scores", dryRun: true, mapping });
  expect((await upload(college, file, { mapping: JSON.parse(JSON.stringify(reading.mapping)) })).reading).toEqual(
    reading,
  );
  expect(await days(college)).toEqual(["2026-03-05"]);
});

test("every refused row downloads with its reason, and imports once it is corrected", async () => {
  const college = await openCollege();
  const bad = Array.from({ length: 1200 }, (_, index) => score("2026-03-05", `=R${index}`).replace(",4,", ",9,"));
  const { problems, refused, refusedRows } = await upload(college, OTHER_HEADER + score("2026-03-04") + bad.join(""), {
    kind: "scores",
    mapping: { columns: COLUMNS },
    skipBadRows: true,
    refusedRowsIn: "zh",
  });
  expect([refused, problems.length, refusedRows.rows.length]).toEqual([1200, 1000, 1200]);
  expect(refusedRows.rows[0]).toEqual([...bad[0].trim().split(","), expect.stringMatching(/^第 3 行：.*超出/)]);
  const corrected = refusedRows.rows.map((cells) => cells.with(4, "3"));
  expect(await upload(college, writeCsv(refusedRows.columns, corrected))).toMatchObject({
    outcome: "imported",
    added: 1200,
  });
});

test("passwords, IP addresses and locations are neither stored, shown nor downloaded", async () => {
  const college = await openCollege();
  const file = `staff_id,name,email,初始密码,Last login IP,LocationLatitude,machine,membership
N1,Ann,,hunter2,10.1.2.3,31.2304,10.4.5.6,full
N2,Bo,not an address,hunter2,10.1.2.3,31.2304,10.4.5.6(上海),full
N3,Lee, Cy,,hunter2,10.1.2.3,31.2304,10.4.5.6,full`;
  const report = await upload(college, file, { skipBadRows: true, refusedRowsIn: "en" });
  expect(report).toMatchObject({
    added: 1,
    refused: 2,
    reading: { dropped: ["初始密码", "Last login IP", "LocationLatitude"] },
  });
  const { columns, rows } = report.refusedRows;
  await upload(college, writeCsv(columns, [rows[0].with(2, "")]));
  const stored = await college.rows("select attributes from people where staff_id like 'N_'");
  expect(stored).toEqual(Array(2).fill({ attributes: { membership: "full" } }));
  expect((JSON.stringify(report) + (await college.dump())).match(/hunter2|10\.[14]\.[25]\.|31\.2304/)).toBeNull();
  const mapped = await upload(college, file, { kind: "roster", mapping: { columns: { name: "初始密码" } } });
  expect(mapped.stop.text.en).toMatch(/never read/);
});

describe("an answer", () => {
  const label = { en: "Year", zh: "年份" };
  const year = { name: "year", label, input: "number" };
  const course = { name: "course", label, input: "choice", choices: [{ value: "a", label }] };

  test.each([
    ["is the user's before a remembered one", year, { year: "２０２６" }, { year: "2025" }, "2026"],
    ["is remembered before the default", { ...year, value: "2024" }, {}, { year: "2025" }, "2025"],
    ["is not remembered if it holds for one file", { ...year, remember: false }, {}, { year: "2025" }, null],
    ["is asked again if the remembered choice is gone", course, {}, { course: "b" }, null],
    ["that does not fit is not replaced by the default", { ...year, value: "2024" }, { year: "soon" }, {}, null],
    ["must be a date on the calendar", { ...year, input: "date" }, { year: "2026-02-30" }, {}, null],
  ])("%s", (_, ask, given, earlier, value) => {
    expect(answerTo(ask, true, given, earlier).question).toMatchObject({ value, needed: value === null });
  });
});

test("progress can be read from outside the import's transaction, until it ends", async () => {
  const { context } = await openCollege();
  const id = crypto.randomUUID();
  const progress = { step: "storing", rows: 5, share: 0.5 };
  await publishingProgress(context, id, (onProgress) =>
    context.db.transaction(async () => {
      onProgress(progress);
      await vi.waitFor(async () => expect(await readProgress(context, OPERATOR, { id })).toEqual(progress), 10_000);
    }),
  );
  expect(await readProgress(context, OPERATOR, { id })).toBeNull();
});
