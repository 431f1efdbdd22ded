import { groupBy } from "@teachline/domain/group-by";
import type { Locale } from "@teachline/domain/locale";
import type { RowProblem } from "@teachline/domain/refusal";
import { isBlank } from "../values/clean-text";
import { isReasonHeading, REASON_HEADING } from "./private-columns";
import { publicCells } from "./sample-rows";
import type { Table } from "./table";

export type RefusedRows = { columns: string[]; rows: string[][] };

/**
 * The bad rows as they were written, under the same header, with their reasons in one more column. Private columns
 * keep their place but are blank, so that the corrected table is recognised as the first was.
 */
export async function refusedRows(
  table: Table<string> | undefined,
  problems: RowProblem[],
  locale: Locale,
): Promise<RefusedRows> {
  const problemsIn = groupBy(problems, (problem) => problem.row);
  const reasonFor = (row: number): string => {
    const texts = (problemsIn.get(row) ?? []).map(({ text }) => text[locale]).join(" ");
    return locale === "zh" ? `第 ${row} 行：${texts}` : `Row ${row}: ${texts}`;
  };
  if (!table) return { columns: [REASON_HEADING[locale]], rows: [...problemsIn.keys()].map((row) => [reasonFor(row)]) };

  const { headings, sheet, row: headerRow } = table.header;
  const kept = [...headings.keys()].filter((at) => at < table.width && !isReasonHeading(headings[at] ?? ""));
  const pick = (cells: readonly string[]): string[] => kept.map((position) => cells[position] ?? "");
  const rows = sheet.top.slice(headerRow, table.headerEnd).map((cells) => [...pick(cells), ""]);
  if (problems.length > 0) {
    for await (const batch of table.rawBatches()) {
      for (const [index, written] of batch.rows.entries()) {
        const row = batch.firstRow + index;
        if (!problemsIn.has(row)) continue;
        const cells = publicCells(table, written);
        // Cells beyond the headings stay beyond them, so the row is refused again until someone puts it right.
        rows.push([...pick(cells), reasonFor(row), ...cells.slice(table.width).filter((cell) => !isBlank(cell))]);
      }
    }
  }
  return { columns: [...pick(headings), REASON_HEADING[locale]], rows };
}
