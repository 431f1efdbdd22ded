import { invalid } from "@teachline/domain/refusal";
import { grouped } from "../faults";
import { damaged, overlongRow, unpacksLarge } from "../file/refusals";
import type { Source } from "../file/source";
import { type Limits, MAX_FILE_BYTES, MAX_ROW_CHARS, MAX_SHEET_COLUMNS, TOP_ROWS } from "../limits";
import type { Batch, Merge, Sheet } from "../table/sheet";
import { CellText } from "./cell-text";
import { type NumberFormat, numberText } from "./number-text";
import { walkXml, type XmlVisitor } from "./walk-xml";

/** Excel's own limit. */
const LAST_ROW = 1_048_576;
/** For the first rows of all sheets together. */
export const TOP_BUDGET_CHARS = 20_000_000;
/** A cell costs memory and time even when it is empty. */
const CHARS_PER_CELL = 4;
/** A cell that is kept also takes its place in an array, with that array's room to grow. */
const CHARS_PER_HELD_CELL = 12;
const BATCH_CHARS = 1_000_000;

type Shared = {
  strings: string[];
  formats: NumberFormat[];
  limits: Limits;
  top: { charsLeft: number; bytesLeft: number };
};

export async function openSheet(name: string, source: Source, shared: Shared): Promise<Sheet> {
  const top: string[][] = [];
  let readShare = 0;
  for await (const { rows, chars, share, lastRow } of rowsOf(source, shared, TOP_ROWS)) {
    for (const cells of rows) {
      top.push(cells);
      shared.top.charsLeft -= CHARS_PER_HELD_CELL * cells.length;
    }
    shared.top.charsLeft -= chars;
    shared.top.bytesLeft -= (share - readShare) * (source.sizeBytes ?? 0);
    readShare = share;
    if (shared.top.charsLeft < 0 || shared.top.bytesLeft < 0) throw unpacksLarge(MAX_FILE_BYTES);
    if (lastRow > TOP_ROWS) break;
  }
  let merges: Promise<Merge[]> | undefined;
  return {
    name,
    limits: shared.limits,
    top,
    merges: () => (merges ??= readMerges(source)),
    async *batches(): AsyncGenerator<Batch> {
      let firstRow = 1;
      let totalChars = 0;
      for await (const { rows, chars, share } of rowsOf(source, shared, LAST_ROW)) {
        // A few bytes can stand for a long string, or for a row whose only cell is far to the right.
        totalChars += chars;
        if (totalChars > shared.limits.bytes) throw unpacksLarge(shared.limits.bytes);
        yield { firstRow, rows, share };
        firstRow += rows.length;
      }
    },
  };
}

type Rows = { rows: string[][]; chars: number; share: number; lastRow: number };

/** Every row up to the last with a value, or to `upToRow`. A row ends at its last value. */
async function* rowsOf(source: Source, { strings, formats }: Shared, upToRow: number): AsyncGenerator<Rows> {
  const text = new CellText();
  const empty: string[] = [];
  let rows: string[][] = [];
  let cells: string[] = [];
  let [row, column, givenRows, rowChars, chars] = [0, 0, 0, 0, 0];
  let cell = { type: "", style: 0, hasFormula: false };

  function textOf(saved: string): string {
    if (cell.type === "s" && saved !== "") return strings[Number(saved)] ?? fail();
    if (cell.type === "b") return saved && (saved === "0" ? "FALSE" : "TRUE");
    if (cell.type !== "n") return saved;
    // A program that writes formulas may leave their results for a spreadsheet to work out.
    if (saved.trim() === "") return cell.hasFormula ? "#N/A" : "";
    return (formats[cell.style] ?? numberText)(saved);
  }

  function closeCell(): void {
    const value = textOf(text.take());
    if (value === "") return;
    if (column > MAX_SHEET_COLUMNS) throw tooFarRight(row);
    rowChars += value.length;
    if (rowChars > MAX_ROW_CHARS) throw overlongRow(row);
    while (cells.length < column - 1) cells.push("");
    cells.push(value);
  }

  const visitor: XmlVisitor = {
    open(name, attribute) {
      if (name === "row") {
        row = advance(row, Number(attribute("r") ?? row + 1));
        if (row > LAST_ROW) fail();
        [cells, column, rowChars] = [[], 0, 0];
      } else if (name === "c") {
        const address = attribute("r");
        column = advance(column, address ? columnNumber(address) : column + 1);
        cell = { type: attribute("t") ?? "n", style: Number(attribute("s") ?? 0), hasFormula: false };
      } else if (name === "f") cell.hasFormula = true;
      else text.open(name);
    },
    text: (some) => text.add(some),
    close(name) {
      if (name === "c") closeCell();
      else if (name !== "row") text.close(name);
      else if (cells.length > 0 && row <= upToRow) {
        for (; givenRows < row; givenRows++) rows.push(givenRows === row - 1 ? cells : empty);
        chars += rowChars + CHARS_PER_CELL * cells.length;
      }
    },
  };
  for await (const share of walkXml(source, visitor, () => chars > BATCH_CHARS)) {
    yield { rows, chars, share, lastRow: row };
    [rows, chars] = [[], 0];
  }
}

function fail(): never {
  throw damaged("xlsx");
}

function advance(from: number, to: number): number {
  return Number.isInteger(to) && to > from ? to : fail();
}

/** 1 for `A7`, 27 for `AA7`. */
function columnNumber(address: string): number {
  let column = 0;
  for (let at = 0; address.charCodeAt(at) >= 65; at++) column = column * 26 + (address.charCodeAt(at) & 31);
  return column;
}

function tooFarRight(row: number): Error {
  const limit = grouped(MAX_SHEET_COLUMNS);
  return invalid(
    `Row ${row} has a value beyond column ${limit}. Delete the columns to the right of the table.`,
    `第 ${row} 行在第 ${limit} 列之后仍有内容。请删除表格右侧多余的列。`,
  );
}

const MERGE = /<(?:\w+:)?mergeCell\s+ref=["']([A-Z]{1,3})(\d{1,7}):[A-Z]{1,3}(\d{1,7})["']/g;
const MAX_MERGES = 500_000;

/** They are listed after the cells, and a search reaches them many times sooner than a parser. */
async function readMerges(source: Source): Promise<Merge[]> {
  const merges: Merge[] = [];
  let rest = "";
  for await (const { bytes } of source.chunks()) {
    const xml = rest + bytes.toString("latin1");
    let end = Math.max(0, xml.length - 100);
    for (const { 0: whole, 1: letters = "", 2: first, 3: last, index } of xml.matchAll(MERGE)) {
      end = Math.max(end, index + whole.length);
      const merge = { position: columnNumber(letters) - 1, firstRow: Number(first), lastRow: Number(last) };
      if (merge.lastRow > merge.firstRow && merges.push(merge) > MAX_MERGES) fail();
    }
    rest = xml.slice(end);
  }
  return merges;
}
