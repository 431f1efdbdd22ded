import type { Localized } from "@teachline/domain/locale";
import type { RowProblem } from "@teachline/domain/refusal";
import { writeCsv } from "@teachline/formats/write-csv";

/** Bad rows as a file to work through in a spreadsheet. The reasons quote cells, which must not run as formulas. */
export function problemsCsv(problems: RowProblem[]): Localized {
  return {
    en: writeCsv(
      ["row", "reason"],
      problems.map(({ row, text }) => [row, text.en]),
    ),
    zh: writeCsv(
      ["行号", "原因"],
      problems.map(({ row, text }) => [row, text.zh]),
    ),
  };
}
