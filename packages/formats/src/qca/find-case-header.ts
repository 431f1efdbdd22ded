import { invalid } from "@teachline/domain/refusal";
import { shown } from "../faults";
import { layout } from "../layouts";
import { findHeader, type Header, type TopRow, topRows } from "../table/find-header";
import { isNamed, type Sheet } from "../table/sheet";
import type { CaseChoices } from "./read-cases";
import { isMissing, looksNumeric, truthOf } from "./values";

const CASES = layout({ en: "QCA", zh: "定性比较分析" }, {}, { case: "" });

/**
 * The header is the first row with the most words, under the separator that gives it them. Counting cells would not
 * do: R and pandas leave the heading of the names blank.
 */
export function findCaseHeader(sheets: Sheet[], { sheet: sheetName, caseColumn }: CaseChoices): Header<"case"> {
  const candidates = sheets.filter((sheet) => sheetName === undefined || isNamed(sheet, sheetName));
  if (candidates.length === 0) {
    throw invalid(
      `The file has no sheet "${shown(sheetName ?? "")}".`,
      `文件中没有名为“${shown(sheetName ?? "")}”的工作表。`,
    );
  }
  const isWord = (text: string): boolean =>
    !isMissing(text) && !looksNumeric(text) && truthOf(text) === undefined && !/[;\t|]/.test(text);
  const words = ({ headings }: TopRow): number => headings.filter(isWord).length;
  const [best] = candidates.flatMap(topRows).sort((a, b) => words(b) - words(a) || a.row - b.row);
  if (!best || words(best) < 2) {
    throw invalid(
      "The file needs a header that names the outcome and the conditions, and under it a row for each case.",
      "文件须有表头，写明结果和各条件的名称，其下每个案例一行。",
    );
  }
  return findHeader([best.sheet], CASES, { headerRow: best.row, columns: { case: caseColumn ?? null } });
}
