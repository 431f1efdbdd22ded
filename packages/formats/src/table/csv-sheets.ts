import { setImmediate as nextTurn } from "node:timers/promises";
import type { Refusal } from "@teachline/domain/refusal";
import Papa from "papaparse";
import { fileRefusal, grouped } from "../faults";
import { MAX_ROW_CHARS } from "../limits";
import type { Batch, Sheet } from "./sheet";

const DELIMITERS = [",", ";", "\t", "|", "，"];
const CHUNK_CHARS = 2 ** 17;
const TOP_ROWS = 100;

/**
 * The text cut up by each delimiter that it might use. The header picks among them: counting
 * delimiters instead is misled by titles and decimal commas.
 */
export function csvSheets(text: string): Sheet[] {
  // Excel obeys a first line such as `sep=;` and gives it no row number.
  const declared = /^"?sep=([^\r\n"])"?[,;\t ]*(?:\r\n?|\n)/i.exec(text);
  const body = text.slice(declared?.[0].length ?? 0);
  const start = tidy(body.slice(0, CHUNK_CHARS));
  return (declared?.[1] ? [declared[1]] : DELIMITERS).map((delimiter) => ({
    top: Papa.parse<string[]>(start, { delimiter, newline: "\n", preview: TOP_ROWS }).data,
    batches: () => batchesOf(body, delimiter),
  }));
}

function tidy(text: string): string {
  return text.replace(/\r\n?/g, "\n").replaceAll("\0", "");
}

async function* batchesOf(text: string, delimiter: string): AsyncGenerator<Batch> {
  let firstRow = 1;
  let unfinished = "";
  for (let start = 0; start < text.length; ) {
    const end =
      start + CHUNK_CHARS + (text[start + CHUNK_CHARS - 1] === "\r" && text[start + CHUNK_CHARS] === "\n" ? 1 : 0);
    const isLast = end >= text.length;
    const chunk = unfinished + tidy(text.slice(start, end)) + (isLast ? "\n" : "");
    const parser = new Papa.Parser({ delimiter, newline: "\n" });
    const { data, errors, meta }: Papa.ParseResult<string[]> = parser.parse(chunk, 0, !isLast);
    // The row that the chunk cuts through is not in `data`, and is judged with the next chunk.
    const error = errors.find(({ row = 0 }) => row < data.length);
    if (error) throw unclosedQuote(firstRow + (error.row ?? 0));
    yield { firstRow, rows: data };
    firstRow += data.length;
    unfinished = isLast ? "" : chunk.slice(meta.cursor);
    if (unfinished.length > MAX_ROW_CHARS) {
      throw unfinished.includes("\n") ? unclosedQuote(firstRow) : overlongRow(firstRow);
    }
    start = end;
    await nextTurn();
  }
}

function unclosedQuote(row: number): Refusal {
  return fileRefusal(
    `Row ${row} has a quotation mark (") that is not closed at the end of its cell, so the rows after it cannot be told apart. Close or remove it.`,
    `第 ${row} 行的引号（"）没有在单元格末尾闭合，无法区分其后的各行。请补全或删除该引号。`,
  );
}

function overlongRow(row: number): Refusal {
  return fileRefusal(
    `Row ${row} is longer than ${grouped(MAX_ROW_CHARS)} characters.`,
    `第 ${row} 行超过 ${grouped(MAX_ROW_CHARS)} 个字符。`,
  );
}
