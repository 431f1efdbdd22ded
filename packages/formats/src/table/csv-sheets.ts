import { setImmediate as nextTurn } from "node:timers/promises";
import type { Refusal } from "@teachline/domain/refusal";
import { invalid } from "@teachline/domain/refusal";
import iconv from "iconv-lite";
import Papa from "papaparse";
import { overlongRow } from "../file/refusals";
import type { Source } from "../file/source";
import { type Limits, MAX_ROW_CHARS, TOP_ROWS } from "../limits";
import type { Batch, Sheet } from "./sheet";

const DELIMITERS = [",", ";", "\t", "|", "，"];
/** Excel obeys a first line such as `sep=;` and gives it no row number. */
const DECLARED = /^"?sep=([^\r\n"])"?[,;\t ]*\n/i;

/**
 * The text cut up by each delimiter that it might use. The header picks among them: counting
 * delimiters instead is misled by titles and decimal commas.
 */
export function csvSheets(source: Source, head: Uint8Array, encoding: string, limits: Limits): Sheet[] {
  const start = tidy(iconv.decode(head, encoding));
  const declared = DECLARED.exec(start)?.[1];
  const body = start.replace(DECLARED, "");
  return (declared ? [declared] : DELIMITERS).map((delimiter) => ({
    name: null,
    limits,
    top: Papa.parse<string[]>(body, { delimiter, newline: "\n", preview: TOP_ROWS }).data,
    batches: () => batchesOf(textOf(source, encoding), delimiter),
  }));
}

function tidy(text: string): string {
  return text.replaceAll("\0", "").replace(/\r\n?/g, "\n");
}

type Piece = { text: string; share: number; isLast: boolean };

async function* textOf(source: Source, encoding: string): AsyncGenerator<Piece> {
  const decoder = iconv.getDecoder(encoding);
  let held = "";
  for await (const { bytes, share } of source.chunks()) {
    const text = held + decoder.write(bytes);
    // The line feed that goes with it may open the next chunk.
    held = text.endsWith("\r") ? "\r" : "";
    yield { text: tidy(held ? text.slice(0, -1) : text), share, isLast: false };
  }
  yield { text: `${tidy(held + (decoder.end() ?? ""))}\n`, share: 1, isLast: true };
}

async function* batchesOf(pieces: AsyncIterable<Piece>, delimiter: string): AsyncGenerator<Batch> {
  let firstRow = 1;
  let unfinished = "";
  for await (const { text, share, isLast } of pieces) {
    const chunk = firstRow === 1 ? (unfinished + text).replace(DECLARED, "") : unfinished + text;
    const parser = new Papa.Parser({ delimiter, newline: "\n" });
    const { data, errors, meta }: Papa.ParseResult<string[]> = parser.parse(chunk, 0, !isLast);
    // The row that the chunk cuts through is not in `data`, and is judged with the next chunk.
    const error = errors.find(({ row = 0 }) => row < data.length);
    if (error) throw unclosedQuote(firstRow + (error.row ?? 0));
    yield { firstRow, rows: data, share };
    firstRow += data.length;
    unfinished = isLast ? "" : chunk.slice(meta.cursor);
    if (unfinished.length > MAX_ROW_CHARS) {
      throw unfinished.includes("\n") ? unclosedQuote(firstRow) : overlongRow(firstRow);
    }
    await nextTurn();
  }
}

function unclosedQuote(row: number): Refusal {
  return invalid(
    `Row ${row} has a quotation mark (") that is not closed at the end of its cell, so the rows after it cannot be told apart. Close or remove it.`,
    `第 ${row} 行的引号（"）没有在单元格末尾闭合，无法区分其后的各行。请补全或删除该引号。`,
  );
}
