import { gzipSync } from "node:zlib";
import { Refusal } from "@teachline/domain/refusal";
import fc from "fast-check";
import iconv from "iconv-lite";
import { describe, expect, test } from "vitest";
import { MAX_FILE_BYTES, MAX_ROWS } from "../limits";
import { readRoster } from "../read-roster";
import { readScores } from "../read-scores";
import { TEMPLATES } from "../templates";
import { readLogs } from "../testing/read-logs";
import { file, OPTIONS, problemsOf, refusalOf, withoutNumbers } from "../testing/read-sample";

const CLEAN = "staff_id,name,department\n007,王小明,机电工程系\n008,李华,经济管理系\n009,张伟,信息工程系\n";
const read = (input, options = {}) => readRoster(Buffer.from(input), { ...OPTIONS, ...options });

describe("a file reads as the clean one does", () => {
  test.each(
    Object.entries({
      gzipped: gzipSync(CLEAN),
      "with a byte-order mark": `\ufeff${CLEAN}`,
      "in UTF-16": iconv.encode(CLEAN.replaceAll(",", "\t"), "utf-16"),
      "in big-endian UTF-16 with no mark": iconv.encode(CLEAN, "utf-16be"),
      "in GBK": iconv.encode(CLEAN, "gbk"),
      "with semicolons": CLEAN.replaceAll(",", ";"),
      "with a declared separator": `sep=^\r\n${CLEAN.replaceAll(",", "^")}`,
      "with CR": CLEAN.replaceAll("\n", "\r"),
      "with mixed line ends and none at the end": CLEAN.replace("\n", "\r\n").trimEnd(),
      "under a title": `Staff list; autumn; 2026\nExported:,2026-09-01\n\n${CLEAN}`,
      "with empty rows": CLEAN.replaceAll("\n", "\n, ,\n\n"),
      "with stray spaces and NULs": CLEAN.replaceAll(",", "\u00a0, \u200b").replace("李", "李\0"),
      "with a terminal's colour codes": CLEAN.replace("李华", "\x1b[32m李华\x1b[0m"),
      "in big-endian UTF-16": iconv.encode(CLEAN, "utf-16be", { addBOM: true }),
      "with other headings": CLEAN.replace("staff_id,name,department", "Staff ID,姓名（必填）,DEPARTMENT"),
      "with columns reordered": CLEAN.replace(/^(.*?),(.*)$/gm, "$2,$1"),
      "with trailing empty columns": CLEAN.replaceAll("\n", ",,\n"),
      "with a delimiter after every row but the header": CLEAN.replaceAll("系\n", "系,\n"),
      "with the header repeated": CLEAN.replace("009", "\ufeffStaff_ID,name,department\n009"),
      "with full-width digits": CLEAN.replace("007", "００７"),
      "with ids guarded as text": CLEAN.replace("007", '="007"').replace("008", "'008"),
    }),
  )("%s", async (_, input) => {
    expect(withoutNumbers(await read(input))).toEqual(withoutNumbers(await read(CLEAN)));
  });
});

test("rows are numbered as a spreadsheet shows them", async () => {
  const { rows } = await read('sep=,\nTitle\n\nstaff_id,name\n1,"Two\nlines"\n\n2,B');
  expect(rows.map(({ row, name }) => [row, name])).toEqual([
    [4, "Two lines"],
    [6, "B"],
  ]);
});

describe("the only non-ASCII name comes late in a large file", () => {
  const text = `staff_id,name\n${Array.from({ length: 15_000 }, (_, id) => `${id},Example Teacher\n`).join("")}X,王伟\n`;

  test("UTF-8 is read", async () => {
    expect((await read(text)).rows.at(-1).name).toBe("王伟");
  });

  test("GBK is a problem until the encoding is given", async () => {
    const bytes = iconv.encode(text, "gbk");
    expect(problemsOf(await read(bytes))).toEqual([expect.stringMatching(/^15002: name .* encoding/)]);
    expect((await read(bytes, { encoding: "gbk" })).rows.at(-1).name).toBe("王伟");
  });
});

test("quoted cells and CRLF survive wherever a large file is cut into chunks", async () => {
  const row = (id) => `${String(id).padStart(5, "0")},"a ""b"",\r\nc"\r\n`;
  const body = Array.from({ length: 7000 }, (_, id) => row(id)).join("");
  for (let shift = 0; shift < row(0).length; shift++) {
    const { rows, problems } = await read(`staff_id,name${" ".repeat(shift)}\r\n${body}`);
    expect(problems).toEqual([]);
    expect(rows.filter((each) => each.name === 'a "b", c' && each.row === Number(each.staffId) + 2)).toHaveLength(7000);
  }
}, 30_000);

test("other work runs while a large file is read", async () => {
  let turns = 0;
  let pending = setImmediate(function count() {
    turns++;
    pending = setImmediate(count);
  });
  await readLogs(Buffer.from(`staff_id,time,action\n${"T1,2026-03-05,viewed\n".repeat(50_000)}`), OPTIONS);
  clearImmediate(pending);
  expect(turns).toBeGreaterThan(10);
});

test("a row with too many cells is a problem, even when the extra one is blank", async () => {
  const parsed = await read(file("staff_id,name,department", "1,Lee, Ann,Arts", "2,Lee, Bo,", "3,Cy,Arts"));
  expect(problemsOf(parsed)).toEqual([
    expect.stringMatching(/^2: There are 4 cells, ending with "Arts", but only 3/),
    expect.stringMatching(/^3: There are 4 cells/),
  ]);
  expect(parsed.rows.map(({ name }) => name)).toEqual(["Cy"]);
});

test("data that was sorted above the header is not taken for a title", async () => {
  expect(problemsOf(await read("007,Ann\nstaff_id,name\nT8,Bo"))).toEqual([
    expect.stringMatching(/^1: .*above the header/),
  ]);
});

describe("the whole file is refused", () => {
  test.each([
    ["when empty", " \n,,\n", /is empty/],
    ["without a column", "staff_id,email\n1,a@example.edu", /missing the column name\./],
    ["with a heading twice", "staff_id,name,Name\n1,a,b", /Two columns are headed "name"/],
    ["as a cut zip", "PK\x03\x04rest", /damaged/],
    ["as binary", Buffer.from(Array.from({ length: 4000 }, (_, at) => (at * at + 7 * at) % 251)), /binary/],
    ["as a cut gzip", gzipSync(CLEAN).subarray(0, 40), /damaged/],
    ["with an open quote", 'staff_id,name\n1,a\n2,"b\n3,c\n', /^Row 3 .* not closed/],
    ["with a quote that swallows rows", 'staff_id,name\n2,"b\n3,"c"\n', /^Row 2 .* not closed/],
    ["with an endless row", `staff_id,name\n1,${"a".repeat(1_300_000)}`, /^Row 2 is longer/],
  ])("%s", async (_, input, message) => {
    expect(await refusalOf(read(input))).toMatch(message);
  });

  test("with an unknown encoding", async () => {
    expect(await refusalOf(read(CLEAN, { encoding: "morse" }))).toMatch(/"morse" is not supported/);
  });

  test("past the limits on size, unpacked size and rows", async () => {
    expect(await refusalOf(readRoster(new Uint8Array(MAX_FILE_BYTES + 1), OPTIONS))).toMatch(/larger than 100 MB/);
    const megabyte = gzipSync(Buffer.alloc(2 ** 20, "a"));
    expect(await refusalOf(read(Buffer.concat(Array(101).fill(megabyte))))).toMatch(/unpacks to more than 100 MB/);
    expect(await refusalOf(read(`staff_id,name\n${"1,a\n".repeat(MAX_ROWS + 1)}`))).toMatch(/more than 1,000,000 rows/);
  }, 30_000);
});

test("a damaged file gives rows, problems or a refusal, and never a crash or a NUL", async () => {
  const readers = { roster: readRoster, scores: readScores, logs: readLogs };
  const junk = fc.oneof(
    fc.constantFrom('"', ",", "\n", "\r", "\0", ";", "9", "-", "/"),
    fc.string({ unit: "binary", maxLength: 3 }),
  );
  const edits = fc.array(fc.tuple(fc.nat(300), fc.nat(3), junk), { maxLength: 5 });
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...Object.keys(readers)), edits, async (kind, changes) => {
      const text = changes.reduce(
        (so, [at, cut, add]) => so.slice(0, at) + add + so.slice(at + cut),
        TEMPLATES[kind].en,
      );
      const result = await readers[kind](Buffer.from(text), OPTIONS).catch((error) => {
        expect(error).toBeInstanceOf(Refusal);
        return error.text;
      });
      expect(JSON.stringify(result)).not.toMatch(/\\u0000|NaN|"time":null/);
    }),
    { seed: 1, numRuns: 600 },
  );
});
