import { invalid } from "@teachline/domain/refusal";
import { grouped } from "../faults";

/** Excel's own limit. */
const MAX_CELL_CHARS = 32_767;

/** Gathers the text of a string or a cell from its runs, without the readings that Japanese text carries. */
export class CellText {
  private gathered = "";
  private isInText = false;
  private isInReading = false;

  open(name: string): void {
    if (name === "t" || name === "v") this.isInText = true;
    else if (name === "rPh") this.isInReading = true;
  }

  close(name: string): void {
    if (name === "t" || name === "v") this.isInText = false;
    else if (name === "rPh") this.isInReading = false;
  }

  add(text: string): void {
    if (!this.isInText || this.isInReading) return;
    this.gathered += text;
    // Each character may be written as a seven-character escape.
    if (this.gathered.length > 7 * MAX_CELL_CHARS) {
      const limit = grouped(MAX_CELL_CHARS);
      throw invalid(`A cell is longer than ${limit} characters.`, `有单元格超过 ${limit} 个字符。`);
    }
  }

  /** Undoes the escapes `_xHHHH_` (ECMA-376 part 1, ST_Xstring), and starts afresh. */
  take(): string {
    const text = this.gathered;
    this.gathered = "";
    return text
      .replace(/_x([\da-fA-F]{4})_/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16)))
      .replace(/[\0\p{Cs}]/gu, "");
  }
}
