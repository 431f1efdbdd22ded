import { Refusal } from "@teachline/domain/refusal";
import type { Sheet } from "@teachline/domain/sheet";
import writeXlsxFile, { type Cell } from "write-excel-file/universal";

/** Excel's own limits. It calls a file beyond them damaged. */
const MAX_ROWS = 1_048_576;
const MAX_CELL_LENGTH = 32_767;
const WIDTH_SAMPLE_ROWS = 200;

/**
 * What XML cannot hold, and an underscore that would read as the start of an escape.
 * Each is written as _xHHHH_ (ECMA-376 part 1, ST_Xstring).
 */
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are the characters to escape.
const UNWRITABLE = /[\u0000-\u0008\u000B-\u001F\u007F-\u009F\uFFFD-\uFFFF]|_(?=x[0-9A-Fa-f]{4}_)/g;

function escapeCharacter(character: string): string {
  return `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}_`;
}

function toCell(value: string | number | null): Cell {
  if (typeof value !== "string") return Number.isFinite(value) ? value : null;
  const fitted = value.length > MAX_CELL_LENGTH ? `${value.slice(0, MAX_CELL_LENGTH - 1)}…` : value;
  // The library keeps its strings in a plain object, where "constructor" is already taken and spoils the file.
  const escaped = fitted.replace(fitted in {} ? /^./ : UNWRITABLE, escapeCharacter);
  // The text format keeps "=1+1" and "007" as they are after someone edits the cell, too.
  return { type: String, value: escaped, format: "@" };
}

/** In Excel's unit, the width of a digit. A Chinese character takes two. */
function widthOf(values: (string | number | null | undefined)[]): number {
  const widths = values.map((value) => String(value ?? "").replace(/[\u2E80-\uFFEF]/g, "  ").length);
  return Math.min(60, Math.max(6, ...widths) + 2);
}

/** A workbook of one sheet, whose headings stay in view. Text longer than a cell holds is cut, and ends in "…". */
export async function writeXlsx(columns: Sheet["columns"], rows: Sheet["rows"]): Promise<Blob> {
  if (rows.length >= MAX_ROWS) {
    throw new Refusal("invalid", {
      en: `An Excel sheet holds ${MAX_ROWS - 1} rows and this table has ${rows.length}. Export it as CSV.`,
      zh: `Excel 工作表最多容纳 ${MAX_ROWS - 1} 行，此表有 ${rows.length} 行，请导出为 CSV。`,
    });
  }
  const headings = columns.map((heading) => ({ ...(toCell(heading) as object), fontWeight: "bold" as const }));
  const sample = [columns, ...rows.slice(0, WIDTH_SAMPLE_ROWS)];
  return writeXlsxFile([headings, ...rows.map((row) => row.map(toCell))], {
    stickyRowsCount: 1,
    columns: columns.map((_, index) => ({ width: widthOf(sample.map((row) => row[index])) })),
  }).toBlob();
}
