import { cellFault, RowFault, shown } from "../faults";
import { MAX_ID_CHARS, MAX_NAME_CHARS } from "../limits";
import { cleanText } from "../values/clean-text";

export type Cells = readonly string[];

const SHEET_ERROR = /^#(?:N\/A|REF!|VALUE!|NAME\?|DIV\/0!|NUM!|#+)$/;

/** One column of a table. Its readers throw a `RowFault` that names it. */
export class Column {
  /** `position` is -1 for an optional column that the file lacks, whose cells then read as blank. */
  constructor(
    readonly heading: string,
    readonly position: number,
  ) {}

  get exists(): boolean {
    return this.position >= 0;
  }

  /** The cleaned cell, unchecked. */
  peek(cells: Cells): string {
    return this.exists ? cleanText(cells[this.position] ?? "") : "";
  }

  optional(cells: Cells, maxChars = MAX_NAME_CHARS): string {
    const text = this.peek(cells);
    if (text.length > maxChars) {
      throw this.fault(cells, `is longer than ${maxChars} characters.`, `超过 ${maxChars} 个字符。`);
    }
    if (text.includes("\ufffd")) {
      throw this.fault(
        cells,
        "has unreadable characters. Set the file's encoding, or save it again as CSV UTF-8.",
        "含有乱码。请指定文件编码，或重新另存为 CSV UTF-8。",
      );
    }
    return text;
  }

  required(cells: Cells, maxChars = MAX_NAME_CHARS): string {
    const text = this.optional(cells, maxChars);
    if (text === "") throw new RowFault(`${shown(this.heading)} is blank.`, `${shown(this.heading)}为空。`);
    if (SHEET_ERROR.test(text)) throw this.errorFault(cells);
    return text;
  }

  optionalId(cells: Cells): string {
    return this.intact(cells, this.optional(cells, MAX_ID_CHARS));
  }

  requiredId(cells: Cells): string {
    return this.intact(cells, this.required(cells, MAX_ID_CHARS));
  }

  fault(cells: Cells, en: string, zh: string): RowFault {
    return cellFault(this.heading, this.peek(cells), en, zh);
  }

  private errorFault(cells: Cells): RowFault {
    return this.fault(
      cells,
      "is a spreadsheet error, or a formula that was saved without its result.",
      "是电子表格的错误值，或是未保存计算结果的公式。",
    );
  }

  private intact(cells: Cells, id: string): string {
    if (/^\d(?:[.,]\d+)?e\+\d+$/i.test(id)) {
      throw this.fault(
        cells,
        "was shortened by a spreadsheet and has lost digits. Format the column as text and enter it again.",
        "已被电子表格转为科学记数法，丢失了部分数字。请将该列设为文本格式后重新填写。",
      );
    }
    if (SHEET_ERROR.test(id)) throw this.errorFault(cells);
    // Tools that hold a column of ids as floating-point numbers write 101 as 101.0.
    return id.endsWith(".0") ? id.replace(/^([1-9]\d{0,14})\.0$/, "$1") : id;
  }
}
