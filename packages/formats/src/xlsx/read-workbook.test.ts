import { Refusal } from "@teachline/domain/refusal";
import fc from "fast-check";
import { strFromU8, unzipSync } from "fflate";
import readExcelFile from "read-excel-file/node";
import { describe, expect, test } from "vitest";
import { openFile } from "../file/open-file";
import { readRoster } from "../read-roster";
import { readLogs } from "../testing/read-logs";
import { OPTIONS, problemsOf, refusalOf, withoutNumbers } from "../testing/read-sample";
import { STYLES, workbook, zipped } from "../testing/workbooks";
import { writeXlsx } from "../write-xlsx";

async function gridsOf(bytes) {
  const grids = [];
  for (const sheet of (await openFile("", bytes)).sheets) {
    const rows = [];
    for await (const batch of sheet.batches()) rows.push(...batch.rows);
    grids.push(rows);
  }
  return grids;
}

const roster = (rows, options?) => readRoster(workbook({ Staff: [["staff_id", "name"], ...rows] }, options), OPTIONS);

test("a workbook reads as an independent reader reads it", async () => {
  const cell = fc.oneof(
    fc.string({ unit: "grapheme", minLength: 1, maxLength: 12 }),
    fc.constantFrom("a&b<c>", "_x0041_", " two\nlines "),
    fc.integer(),
    fc.integer().map((whole) => whole / 100),
    fc.constant(null),
  );
  const rows = fc.array(fc.tuple(cell, cell, cell, fc.integer()), { maxLength: 150, size: "max" });
  await fc.assert(
    fc.asyncProperty(rows, async (written) => {
      const bytes = Buffer.from(await (await writeXlsx(["a", "b", "c", "d"], written)).arrayBuffer());
      const [{ data }] = await readExcelFile(bytes, { trim: false });
      expect(await gridsOf(bytes)).toEqual([data.map((cells) => cells.map((value) => String(value ?? "")))]);
    }),
    { seed: 1, numRuns: 25 },
  );
});

test("the table is found on any sheet, under a merged title, and not on a hidden sheet first", async () => {
  const sheets = {
    Old: [
      ["staff_id", "name"],
      ["T9", "Gone"],
    ],
    Notes: [["Fill in the next sheet"]],
    Staff: [["Staff list 2026"], [], ["工号", "姓名"], ["T1", "王芳"]],
  };
  const { rows } = await readRoster(workbook(sheets, { merges: ["A1:B2"], hidden: ["Old"] }), OPTIONS);
  expect(rows).toMatchObject([{ row: 4, staffId: "T1", name: "王芳" }]);
});

test("a cell merged down several rows is in each of them", async () => {
  const rows = [["department", "staff_id", "name"], ["Arts", "T1", "A"], [null, "T2", "B"], [], [null, "T3", "C"]];
  const parsed = await readRoster(workbook({ Staff: rows }, { merges: ["A2:A4"] }), OPTIONS);
  expect(withoutNumbers(parsed).map((person) => person.department)).toEqual([["Arts"], ["Arts"], null]);
});

describe("numbers that are ids", () => {
  test("keep the zeros and letters of their format, and every digit that was saved", async () => {
    const ids = [
      { value: 7, style: STYLES.threeDigits },
      { value: 42, style: STYLES.prefixed },
      { value: 90, style: STYLES.minutes },
      123456789012345,
      { value: "21070000000000001" },
      "21070000000000002",
    ];
    expect(withoutNumbers(await roster(ids.map((id) => [id, "A"]))).map((person) => person.staffId)).toEqual([
      "007",
      "T0042",
      "90",
      "123456789012345",
      "21070000000000001",
      "21070000000000002",
    ]);
  });

  test.each(["2.107E+16", "21070000000000000", "12345678901234568", "1234567890123450"])(
    "are bad rows where rounding may have changed them: %s",
    async (value) => {
      expect(problemsOf(await roster([[{ value }, "A"]]))).toEqual([expect.stringMatching(/lost digits/)]);
    },
  );
});

test("a formula gives its result, and is a bad row if that is an error or was not saved", async () => {
  const parsed = await roster([
    [{ xml: "><f>100+1</f><v>101</v>" }, { xml: ' t="str"><f>"A"&amp;"B"</f><v>AB</v>' }],
    ["T2", { xml: ' t="e"><f>X!A1</f><v>#REF!</v>' }],
    [{ xml: "><f>A2+2</f><v/>" }, "C"],
  ]);
  expect(parsed.rows).toMatchObject([{ staffId: "101", name: "AB" }]);
  expect(problemsOf(parsed)).toEqual([
    expect.stringMatching(/^3: name "#REF!" is a spreadsheet error/),
    expect.stringMatching(/^4: .*saved without its result/),
  ]);
});

test.each([
  ["", 46086],
  ["1", 44624],
  ["true", 44624],
])("dates are read in the workbook's own system (date1904=%s)", async (date1904, serial) => {
  const times = [
    { value: serial, style: STYLES.date },
    { value: serial, style: STYLES.chineseDate },
    { value: serial + 0.604166666664, style: STYLES.dateTime },
    { xml: ' t="d"><v>2026-03-05T14:30:00</v>' },
  ];
  const bytes = workbook(
    { Log: [["staff_id", "time", "action"], ...times.map((time) => ["T1", time, "x"])] },
    { date1904 },
  );
  expect(withoutNumbers(await readLogs(bytes, OPTIONS)).map((row) => row.clock.slice(0, 19))).toEqual([
    "2026-03-05T00:00:00",
    "2026-03-05T00:00:00",
    "2026-03-05T14:30:00",
    "2026-03-05T14:30:00",
  ]);
});

test("rich text, prefixed tags and cells without addresses are read", async () => {
  const strings = "<si><r><t>山</t></r><r><rPr><b/></rPr><t>田</t></r><rPh><t>ヤマダ</t></rPh></si>";
  const rows =
    '<x:row><x:c t="s"><x:v>0</x:v></x:c><x:c/><x:c t="b"><x:v>1</x:v></x:c></x:row><x:row><x:c><x:v>0.30000000000000004</x:v></x:c></x:row>';
  expect(await gridsOf(workbook({ One: rows }, { strings }))).toEqual([[["山田", "", "TRUE"], ["0.3"]]]);
});

describe("other containers", () => {
  const CSV = "staff_id,name\nT1,A\n";
  const OLD_OFFICE = Buffer.from("d0cf11e0a1b11ae1", "hex");

  test("a zip of one table is that table", async () => {
    for (const table of [
      CSV,
      workbook({
        Staff: [
          ["staff_id", "name"],
          ["T1", "A"],
        ],
      }),
    ]) {
      const bytes = zipped({ "export/staff": table, "__MACOSX/._staff": "x", ".DS_Store": "x" });
      expect((await readRoster(bytes, OPTIONS)).rows).toMatchObject([{ staffId: "T1" }]);
    }
  });

  const encrypted = zipped({ "a.csv": CSV });
  encrypted[encrypted.indexOf("PK\x01\x02") + 8] |= 1;

  test.each([
    ["an old workbook", OLD_OFFICE, /\.xls\b.*save it as \.xlsx or CSV/],
    [
      "a protected workbook",
      Buffer.concat([OLD_OFFICE, Buffer.from("EncryptedPackage", "utf16le")]),
      /without the password/,
    ],
    ["a web page called .xls", Buffer.from("<html><table><tr><td>staff_id</td></tr></table></html>"), /web page/],
    ["a protected zip", encrypted, /without the password/],
    ["a zip of several tables", zipped({ "a.csv": CSV, "b.csv": CSV }), /holds 2 files/],
    ["a Word file", zipped({ "[Content_Types].xml": "", "word/document.xml": "" }), /not a table/],
    ["zips within zips", [1, 2, 3, 4].reduce((inner) => zipped({ inner }), CSV), /not a table/],
  ])("%s is refused with what to do", async (_, bytes, message) => {
    expect(await refusalOf(readRoster(bytes, OPTIONS))).toMatch(message);
  });
});

test("a damaged workbook gives rows or a refusal, and never a crash", async () => {
  const whole = workbook(
    {
      Staff: [
        ["staff_id", "name"],
        [{ value: 7, style: 4 }, { xml: ' t="s"><v>0</v>' }],
        [{ value: 46086, style: 1 }, "B"],
      ],
    },
    { strings: "<si><t>A</t></si>", merges: ["B2:B3"] },
  );
  const parts = Object.entries(unzipSync(whole)).map(([name, bytes]) => [name, strFromU8(bytes)]);
  const junk = fc.constantFrom(
    "",
    "<",
    ">",
    '"',
    "&#0;",
    "&#x110000;",
    "9999999",
    "-",
    "e99",
    "</row>",
    "<c>",
    "<!--",
    "\0",
  );
  const inXml = fc
    .tuple(fc.nat(parts.length - 1), fc.nat(700), fc.nat(4), junk)
    .map(([part, at, cut, add]) =>
      zipped(
        Object.fromEntries(
          parts.map(([name, xml], index) => [
            name,
            index === part ? xml.slice(0, at) + add + xml.slice(at + cut) : xml,
          ]),
        ),
      ),
    );
  const inZip = fc
    .tuple(fc.nat(whole.length - 1), fc.nat(255))
    .map(([at, byte]) => Buffer.from(whole).fill(byte, at, at + 1));
  await fc.assert(
    fc.asyncProperty(fc.oneof(inXml, inZip), async (bytes) => {
      const result = await readRoster(bytes, OPTIONS).catch((error) => {
        expect(error).toBeInstanceOf(Refusal);
        return error.text;
      });
      expect(JSON.stringify(result)).not.toMatch(/\\u0000|NaN/);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("a few bytes that stand for very wide rows come in batches of bounded size", async () => {
  const file = await openFile("", workbook({ A: '<row><c r="EAA"><v>1</v></c></row>'.repeat(2000) }));
  const cellCounts = [];
  for await (const { rows } of file.sheets[0].batches()) cellCounts.push(rows.length * 3407);
  expect(cellCounts.reduce((sum, count) => sum + count)).toBe(2000 * 3407);
  expect(Math.max(...cellCounts)).toBeLessThan(1_000_000);
});
