import { nameKey } from "@teachline/domain/name-key";
import { fileRefusal, grouped, RowFault, shown } from "../faults";
import type { Layout } from "../layouts";
import { MAX_ROWS, MAX_SHEET_ROWS } from "../limits";
import type { Parsed, ReadOptions } from "../read-options";
import { cleanText, isBlank } from "../values/clean-text";
import { type Cells, Column } from "./column";
import { csvSheets } from "./csv-sheets";
import { findHeader, type Header, headingKey } from "./find-header";
import { readText } from "./read-text";

const SECRET = /password|passwd|passcode|passphrase|pwd|secret(?!ar)|密码|密碼|口令|^(?:pass|pw|pin)$/;

export async function openTable<Name extends string>(
  bytes: Uint8Array,
  layout: Layout<Name>,
  options: ReadOptions,
): Promise<Table<Name>> {
  return new Table(findHeader(csvSheets(await readText(bytes, options.encoding)), layout));
}

type Reader<Row> = {
  /** Sees every row before any is parsed, to learn what only a whole column tells. */
  survey?: (cells: Cells, row: number) => void;
  /** Throws a `RowFault` for a bad row, and returns null for one to leave out. */
  parse: (cells: Cells, row: number) => (Row & { row: number }) | null;
};

/** The rows under a header. */
export class Table<Name extends string> {
  /** Up to the last column with a heading. */
  private readonly width: number;
  private readonly hasSecrets: boolean;

  constructor(private readonly header: Header<Name>) {
    this.width = header.headings.findLastIndex(Boolean) + 1;
    this.hasSecrets = header.headings.some(isSecret);
  }

  column(name: Name): Column {
    const position = this.header.positions.get(name) ?? -1;
    return new Column(this.header.headings[position] ?? name, position);
  }

  /** The columns with a heading that the layout does not name. Passwords are dropped here. */
  otherColumns(): Column[] {
    const taken = new Set(this.header.positions.values());
    return this.header.headings
      .map((heading, position) => new Column(heading, position))
      .filter(({ heading, position }) => heading !== "" && !taken.has(position) && !isSecret(heading));
  }

  /** Two passes: the first refuses a file that is too long or broken before any row is held in memory. */
  async read<Row>({ survey, parse }: Reader<Row>): Promise<Parsed<Row>> {
    let count = 0;
    let narrowest = Number.POSITIVE_INFINITY;
    await this.eachRow((cells, row) => {
      if (++count > MAX_ROWS) throw tooManyRows(MAX_ROWS);
      narrowest = Math.min(narrowest, cells.length);
      if (cells.length <= this.width || cells.slice(this.width).every(isBlank)) survey?.(cells, row);
    });
    // Some programs end every row but the header with a delimiter. On a few rows only, it betrays a shift.
    const allowedCells = Math.max(this.header.headings.length, count > 1 ? narrowest : 0);

    const parsed: Parsed<Row> = { rows: [], problems: [] };
    await this.eachRow((cells, row) => {
      try {
        this.checkShape(cells, row, allowedCells);
        const value = parse(cells, row);
        if (value) parsed.rows.push(value);
      } catch (fault) {
        if (!(fault instanceof RowFault)) throw fault;
        parsed.problems.push({ row, text: fault.text });
      }
    });
    return parsed;
  }

  /** Skips titles, empty rows and repeats of the header. */
  private async eachRow(visit: (cells: Cells, row: number) => void): Promise<void> {
    const { sheet, headings, positions } = this.header;
    const named = [...positions.values()].map((position) => ({ position, key: headingKey(headings[position] ?? "") }));
    const first = named[0]?.position ?? 0;
    // A layout's first column is an id: one word with a digit in it, unlike a heading or the start of a title.
    const hasId = (cells: Cells) => /^[^\s:：]*\d[^\s:：]*$/.test(cleanText(cells[first] ?? ""));
    const isHeader = (cells: Cells) =>
      !/\d/.test(cells[first] ?? "") && named.every(({ position, key }) => headingKey(cells[position] ?? "") === key);
    const isTitle = (cells: Cells) =>
      !hasId(cells) || cells.filter((cell) => !isBlank(cell)).length < Math.max(2, named.length / 2);

    for await (const { firstRow, rows } of sheet.batches()) {
      if (firstRow > MAX_SHEET_ROWS) throw tooManyRows(MAX_SHEET_ROWS);
      rows.forEach((cells, index) => {
        const row = firstRow + index;
        if (cells.every(isBlank) || isHeader(cells) || (row < this.header.row && isTitle(cells))) return;
        visit(cells, row);
      });
    }
  }

  private checkShape(cells: Cells, row: number, allowedCells: number): void {
    if (row < this.header.row) {
      throw new RowFault(
        `This looks like data, but lies above the header in row ${this.header.row}. Move it below, or remove it.`,
        `此行像是数据，却位于第 ${this.header.row} 行的表头之上。请将其移到表头之下或删除。`,
      );
    }
    if (cells.length <= this.width) return;
    const last = cells.findLastIndex((cell) => !isBlank(cell));
    if (last < this.width && cells.length <= allowedCells) return;
    const count = last < this.width ? cells.length - this.header.headings.length + this.width : last + 1;
    // In a shifted row any cell may be the password.
    const value = this.hasSecrets ? "…" : shown(cleanText(cells[last] ?? ""));
    throw new RowFault(
      `There are ${count} cells, ending with "${value}", but only ${this.width} headings. Put quotation marks around a value that holds the separator, or give the extra column a heading.`,
      `此行有 ${count} 个单元格（末尾是“${value}”），但只有 ${this.width} 个列名。含分隔符的值请加引号，多出的列请补上列名。`,
    );
  }
}

function isSecret(heading: string): boolean {
  return SECRET.test(nameKey(heading));
}

function tooManyRows(limit: number): Error {
  return fileRefusal(
    `The file has more than ${grouped(limit)} rows. Split it into several files.`,
    `文件超过 ${grouped(limit)} 行，请拆分为多个文件。`,
  );
}
