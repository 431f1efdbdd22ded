import { execFile } from "node:child_process";
import { appendFileSync, mkdtempSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { gzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { MAX_ROWS, MAX_SHEETS, MAX_ZIP_ENTRIES } from "./limits";
import { rowsXml, workbook, zipped } from "./testing/workbooks";

const MEGABYTE = 2 ** 20;
const HEADER = "staff_id,name\n";
const HEADER_XML = rowsXml([["staff_id", "name"]]);

/** The archive, with its directory stating another unpacked size for one entry. */
function declaring(archive, name, sizeBytes) {
  const nameAt = archive.lastIndexOf(name);
  archive.writeUInt32LE(sizeBytes, nameAt - 22);
  return archive;
}

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const SHEET = "xl/worksheets/sheet0.xml";
const LONG_STRING = { strings: `<si><t>${"a".repeat(30_000)}</t></si>` };

test("files far beyond the limits are refused, and a long one is streamed, within a heap of 96 MB", async () => {
  const folder = mkdtempSync(join(tmpdir(), "teachline-limits-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const longRows = `T1,${"a".repeat(1020)}\n`.repeat(1024);
  const cases = {
    "huge.csv": [HEADER + longRows, /larger than 100 MB/],
    "bomb.csv.gz": [
      Buffer.concat([gzipSync(HEADER), ...Array(2000).fill(gzipSync(longRows))]),
      /unpacks to more than 100 MB/,
    ],
    "rows.csv": [HEADER + "1,a\n".repeat(MAX_ROWS + 1), /more than 1,000,000 rows/],
    "empty-rows.csv": [HEADER + "\n".repeat(5 * MEGABYTE), /more than 2,000,000 empty rows/],
    "columns.csv": [`staff_id,name${",a".repeat(MEGABYTE)}\n`, /more than 200 columns/],
    "declared.zip": [
      declaring(zipped({ "a.csv": HEADER + longRows }), "a.csv", 2 ** 31),
      /unpacks to more than 100 MB/,
    ],
    "lying.zip": [declaring(zipped({ "a.csv": HEADER + longRows.repeat(4) }), "a.csv", 1000), /damaged/],
    "entries.zip": [zipped(Object.fromEntries(times(MAX_ZIP_ENTRIES + 1, (at) => [at, ""]))), /more than 2,000 files/],
    "declared.xlsx": [declaring(workbook({ A: HEADER_XML + "<row/>".repeat(200) }), SHEET, 2 ** 31), /unpacks to more/],
    "lying.xlsx": [declaring(workbook({ A: HEADER_XML + "<row/>".repeat(100_000) }), SHEET, 1000), /damaged/],
    "far-corner.xlsx": [
      workbook({ A: `${HEADER_XML}<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>` }),
      /beyond column 4,000/,
    ],
    "far-down.xlsx": [workbook({ A: `${HEADER_XML}<row r="1048576"><c r="B1048576"><v>1</v></c></row>` }), /^1 rows/],
    "past-the-end.xlsx": [workbook({ A: `${HEADER_XML}<row r="4000000000"><c><v>1</v></c></row>` }), /damaged/],
    "sparse.xlsx": [
      workbook({ A: HEADER_XML + '<row><c r="EAA"><v>1</v></c></row>'.repeat(20_000) }),
      /unpacks to more/,
    ],
    "one-string.xlsx": [
      workbook({ A: HEADER_XML + '<row><c t="s"><v>0</v></c></row>'.repeat(20_000) }, LONG_STRING),
      /unpacks to more/,
    ],
    "endless-tag.xlsx": [workbook({ A: `${HEADER_XML}<row a="${"a".repeat(4 * MEGABYTE)}"/>` }), /damaged/],
    "sheets.xlsx": [workbook(Object.fromEntries(times(MAX_SHEETS + 1, (at) => [at, ""]))), /more than 500 sheets/],
    "wide-tops.xlsx": [
      workbook(Object.fromEntries(times(200, (at) => [at, '<row><c r="EAA"><v>1</v></c></row>'.repeat(100)]))),
      /unpacks to more/,
    ],
    "raised.csv": [HEADER, /^153600 rows/],
  };
  for (const [name, [content]] of Object.entries(cases)) writeFileSync(join(folder, name), content);
  truncateSync(join(folder, "huge.csv"), 101 * MEGABYTE);
  for (let megabytes = 0; megabytes < 150; megabytes++) appendFileSync(join(folder, "raised.csv"), longRows);

  const { stdout } = await promisify(execFile)(process.execPath, [
    "--max-old-space-size=96",
    // Node 24's young generation is larger than that, so how much garbage it promotes at once would decide the test.
    "--max-semi-space-size=4",
    "--import=tsx",
    join(import.meta.dirname, "testing/read-under-cap.ts"),
    ...Object.keys(cases).map((name) => join(folder, name)),
  ]);
  const { outcomes, peakMegabytes } = JSON.parse(stdout);
  for (const [index, [name, [, outcome]]] of Object.entries(cases).entries())
    expect.soft(outcomes[index], name).toMatch(outcome);
  // Buffers lie outside the heap.
  expect(peakMegabytes).toBeLessThan(400);
}, 120_000);
