import { setImmediate as nextTurn } from "node:timers/promises";
import { Refusal } from "@teachline/domain/refusal";
import readExcelFile from "read-excel-file/node";
import { type Limits, TOP_ROWS } from "../limits";
import type { Batch, Sheet } from "../table/sheet";
import { prepareWorkbook } from "./prepare-workbook";
import type { ZipEntry } from "./read-zip";
import { damaged } from "./refusals";

const BATCH_CELLS = 20_000;
/** What a spreadsheet keeps of a number. */
const SIGNIFICANT_DIGITS = 15;

/** Each sheet as the text that its cells would have in a CSV file. A formula gives the value that was saved with it. */
export async function readWorkbook(entries: ZipEntry[], limits: Limits): Promise<Sheet[]> {
  try {
    const sheets = await readExcelFile(await prepareWorkbook(entries), { trim: false, parseNumber: numberText });
    return sheets.map(({ sheet, data }) => ({
      name: sheet,
      limits,
      top: data.slice(0, TOP_ROWS).map(rowText),
      batches: () => batchesOf(data),
    }));
  } catch (error) {
    throw error instanceof Refusal ? error : damaged("xlsx");
  }
}

async function* batchesOf(data: unknown[][]): AsyncGenerator<Batch> {
  const step = Math.ceil(BATCH_CELLS / (data[0]?.length || 1));
  for (let at = 0; at < data.length; at += step) {
    const rows = data.slice(at, at + step).map(rowText);
    yield { firstRow: at + 1, rows, share: (at + rows.length) / data.length };
    await nextTurn();
  }
}

function rowText(cells: unknown[]): string[] {
  return cells.map((cell) => (cell instanceof Date ? dateText(cell) : String(cell ?? "").replaceAll("\0", "")));
}

/** A serial's fraction is good to the second only. One below a day is a time with no date. */
function dateText(date: Date): string {
  const rounded = new Date(Math.round(date.getTime() / 1000) * 1000);
  if (Number.isNaN(rounded.getTime())) return "#VALUE!";
  return rounded
    .toISOString()
    .replace(/T(.{8}).*/, " $1")
    .replace(/^1899-12-3\d | 00:00:00$/, "");
}

/** A number that may have lost digits is written as `2.107E+16`, which no column takes for an id. */
function numberText(saved: string): string {
  const value = Number(saved);
  if (!Number.isFinite(value)) return saved;
  if (Math.abs(value) < 10 ** SIGNIFICANT_DIGITS) return String(Number(value.toPrecision(SIGNIFICANT_DIGITS)));
  // Digits that no rounding could have produced were written in full by a program.
  const isExact = /^\d+[1-9]$/.test(saved) && ![String(value), BigInt(value).toString()].includes(saved);
  return isExact && saved.length <= 20 ? saved : value.toExponential().toUpperCase();
}
