import type { Ignored, ImportProgress } from "@teachline/domain/import-plan";
import type { Localized } from "@teachline/domain/locale";
import { invalid } from "@teachline/domain/refusal";
import { grouped, RowFault, shown } from "../faults";
import { MAX_EMPTY_ROWS } from "../limits";
import type { Parsed } from "../read-options";
import { cleanText, isBlank } from "../values/clean-text";
import { type Cells, Column } from "./column";
import { filledBatches } from "./fill-merged";
import { type Header, headingKey } from "./find-header";
import { isPrivate, isReasonHeading } from "./private-columns";
import type { Batch } from "./sheet";

export type Reader<Row> = {
  /** Sees every row before any is parsed, to learn what only a whole column tells. */
  survey?: (cells: Cells, row: number) => void;
  /** Throws a `RowFault` for a bad row, and returns `table.ignore(reason)` for one to leave out. */
  parse: (cells: Cells, row: number) => (Row & { row: number }) | null;
};

export type TableOptions = {
  /** How many rows under the header belong to it, such as a row of labels. */
  subheaderRows?: number;
  /** Rows above the header are left out even if they look like data. */
  skipAbove?: boolean;
  /** The positions of the private columns, where the headings alone do not tell. */
  dropped?: number[];
  onProgress?: (progress: ImportProgress) => void;
};

type Numbered = { cells: Cells; row: number };

const ABOVE_HEADER = { en: "Above the header row.", zh: "位于表头之上。" };

/** The rows under a header. */
export class Table<Name extends string> {
  /** Up to the last column with a heading. */
  readonly width: number;
  /** The positions of passwords, IP addresses and locations. */
  readonly dropped: number[];
  /** The last row of the header. */
  readonly headerEnd: number;
  private tally = new Map<string, Ignored>();

  constructor(
    readonly header: Header<Name>,
    private readonly options: TableOptions = {},
  ) {
    const { headings, row } = header;
    this.width = headings.findLastIndex(Boolean) + 1;
    this.dropped = options.dropped ?? [...headings.keys()].filter((position) => isPrivate(headings[position] ?? ""));
    this.headerEnd = row + (options.subheaderRows ?? 0);
  }

  column(name: Name): Column {
    const position = this.header.positions.get(name) ?? -1;
    return new Column(this.header.headings[position] ?? name, position);
  }

  /** The columns with a heading that the layout does not name. Private ones are dropped here. */
  otherColumns(): Column[] {
    const taken = new Set([...this.header.positions.values(), ...this.dropped]);
    return this.header.headings
      .map((heading, position) => new Column(heading, position))
      .filter(({ heading, position }) => heading !== "" && !taken.has(position) && !isReasonHeading(heading));
  }

  /** Counts a row as left out on purpose. */
  ignore(reason: Localized): null {
    const entry = this.tally.get(reason.en);
    if (entry) entry.count++;
    else this.tally.set(reason.en, { reason, count: 1 });
    return null;
  }

  /** What the latest pass has left out so far. */
  get ignored(): Ignored[] {
    return [...this.tally.values()];
  }

  /** Two passes: the first refuses a file that is too long or broken before any row is held in memory. */
  async read<Row>({ survey = () => {}, parse }: Reader<Row>): Promise<Parsed<Row>> {
    const parsed: Parsed<Row> = { rows: [], problems: [] };
    for await (const { rows, problems } of this.batches({ survey, parse })) {
      for (const row of rows) parsed.rows.push(row);
      for (const problem of problems) parsed.problems.push(problem);
    }
    return this.tally.size > 0 ? { ...parsed, ignored: this.ignored } : parsed;
  }

  /** As `read`, holding one batch at a time. Without `survey` the file is walked once. */
  async *batches<Row>({ survey, parse }: Reader<Row>): AsyncGenerator<Parsed<Row>> {
    let count = 0;
    let narrowest = Number.POSITIVE_INFINITY;
    const measure = (rows: Numbered[]): void => {
      count += rows.length;
      for (const { cells } of rows) narrowest = Math.min(narrowest, cells.length);
    };
    if (survey) {
      for await (const rows of this.dataRows("checking")) {
        measure(rows);
        for (const { cells, row } of rows) {
          if (cells.length <= this.width || cells.slice(this.width).every(isBlank)) survey(cells, row);
        }
      }
    }
    for await (const rows of this.dataRows("reading")) {
      if (!survey) measure(rows);
      // Some programs end every row but the header with a delimiter. On a few rows only, it betrays a shift.
      const allowedCells = Math.max(this.header.headings.length, count > 1 ? narrowest : 0);
      const parsed: Parsed<Row> = { rows: [], problems: [] };
      for (const { cells, row } of rows) {
        try {
          this.checkShape(cells, row, allowedCells);
          const value = parse(cells, row);
          if (value) parsed.rows.push(value);
        } catch (fault) {
          if (!(fault instanceof RowFault)) throw fault;
          parsed.problems.push({ row, text: fault.text });
        }
      }
      yield parsed;
    }
  }

  /** Every row of the sheet, with merged cells filled in. */
  rawBatches(): AsyncIterable<Batch> {
    return filledBatches(this.header.sheet, this.headerEnd, this.width);
  }

  /** Skips titles, empty rows and repeats of the header. */
  private async *dataRows(step: ImportProgress["step"]): AsyncGenerator<Numbered[]> {
    const { sheet, headings, positions } = this.header;
    const named = [...positions.values()].map((position) => {
      const key = headingKey(headings[position] ?? "");
      return { position, key, hasDigit: /\d/.test(key) };
    });
    const first = named[0]?.position ?? 0;
    // A layout's first column is an id: one word with a digit in it, unlike a heading or the start of a title.
    const hasId = (cells: Cells) => /^[^\s:：]*\d[^\s:：]*$/.test(cleanText(cells[first] ?? ""));
    // Looking for a digit is far quicker than making a key, and rules out nearly every row.
    const isHeader = (cells: Cells) =>
      named.length > 0 &&
      !named.some(({ position, hasDigit }) => !hasDigit && /\d/.test(cells[position] ?? "")) &&
      named.every(({ position, key }) => headingKey(cells[position] ?? "") === key);
    const isTitle = (cells: Cells) =>
      !hasId(cells) || cells.filter((cell) => !isBlank(cell)).length < Math.max(2, named.length / 2);

    this.tally = new Map();
    let count = 0;
    for await (const { firstRow, rows, share } of this.rawBatches()) {
      const kept: Numbered[] = [];
      rows.forEach((cells, index) => {
        const row = firstRow + index;
        if (cells.every(isBlank) || isHeader(cells)) return;
        if (row <= this.headerEnd && (row >= this.header.row || isTitle(cells))) return;
        if (row < this.header.row && this.options.skipAbove) this.ignore(ABOVE_HEADER);
        else kept.push({ cells, row });
      });
      count += kept.length;
      if (count > sheet.limits.rows) throw tooManyRows(sheet.limits.rows);
      if (firstRow - count > MAX_EMPTY_ROWS) throw tooManyEmptyRows();
      this.options.onProgress?.({ step, rows: count, share });
      yield kept;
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
    // In a shifted row any cell may be the password or the address.
    const value = this.dropped.length > 0 ? "…" : shown(cleanText(cells[last] ?? ""));
    throw new RowFault(
      `There are ${count} cells, ending with "${value}", but only ${this.width} headings. Put quotation marks around a value that holds the separator, or give the extra column a heading.`,
      `此行有 ${count} 个单元格（末尾是“${value}”），但只有 ${this.width} 个列名。含分隔符的值请加引号，多出的列请补上列名。`,
    );
  }
}

function tooManyRows(limit: number): Error {
  return invalid(
    `The file has more than ${grouped(limit)} rows. Split it into several files.`,
    `文件超过 ${grouped(limit)} 行，请拆分为多个文件。`,
  );
}

function tooManyEmptyRows(): Error {
  return invalid(
    `The file has more than ${grouped(MAX_EMPTY_ROWS)} empty rows. Remove them.`,
    `文件中的空行超过 ${grouped(MAX_EMPTY_ROWS)} 行，请将其删除。`,
  );
}
