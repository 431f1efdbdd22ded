import type { Cells, Column } from "./column";

const WHOLE = /^-?\d{1,15}$/;
const DECIMAL = /^[+-]?(?:\d+[.,]?\d*|[.,]\d+)(?:e[+-]?\d+)?$/i;
/** The mark in `1,250` may set off decimals or thousands. */
const DOUBTFUL = /^[+-]?[1-9]\d{0,2}([.,])\d{3}$/;
const GROUPED = /^[+-]?[1-9]\d{0,2}([., '’])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?$/;

/** The numbers of one file, which share a decimal mark. Survey every row before reading any. */
export class NumberColumns {
  private readonly decimalMarks = new Set<string>();

  survey(cells: Cells, column: Column): void {
    const text = plainNumber(column.peek(cells));
    if (WHOLE.test(text) || DOUBTFUL.test(text) || !DECIMAL.test(text)) return;
    if (text.includes(",")) this.decimalMarks.add(",");
    if (text.includes(".")) this.decimalMarks.add(".");
  }

  /** For a count, in which `1,250` can only have thousands. `5,000` may still be 5. */
  readCount(cells: Cells, column: Column): number {
    const text = plainNumber(column.peek(cells));
    return DOUBTFUL.test(text) && !text.endsWith("000") ? Number(text.replace(/[.,]/, "")) : this.read(cells, column);
  }

  read(cells: Cells, column: Column): number {
    const written = column.required(cells);
    if (WHOLE.test(written)) return Number(written);
    const text = plainNumber(written);
    const doubtfulMark = DOUBTFUL.exec(text)?.[1];
    // With nothing else to go by, a point is a decimal point.
    const marks = this.decimalMarks.size > 0 ? this.decimalMarks : undefined;
    if (doubtfulMark && (marks ? marks.size > 1 : doubtfulMark === ",")) {
      const [decimal, whole] = [`${text.replace(",", ".")}0`, text.replace(doubtfulMark, "")];
      throw column.fault(
        cells,
        `may have decimals or thousands. Write ${decimal} or ${whole}.`,
        `无法确定是小数还是千位分隔。请写成 ${decimal} 或 ${whole}。`,
      );
    }
    const isDecimal = doubtfulMark ? (marks?.has(doubtfulMark) ?? true) : DECIMAL.test(text);
    const groupMark = isDecimal ? "" : GROUPED.exec(text)?.[1];
    const value = groupMark === undefined ? Number.NaN : Number(text.replaceAll(groupMark, "").replace(",", "."));
    if (!(Math.abs(value) <= Number.MAX_SAFE_INTEGER)) throw column.fault(cells, "is not a number.", "不是数字。");
    return value;
  }
}

function plainNumber(text: string): string {
  return /[^ -~]/.test(text)
    ? text.normalize("NFKC").replace(/[−–]/, "-").replace("。", ".").replace(/ ?分$/, "")
    : text;
}
