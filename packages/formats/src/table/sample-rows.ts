import type { Reading } from "@teachline/domain/import-plan";
import { shown } from "../faults";
import { cleanText, isBlank } from "../values/clean-text";
import type { Cells } from "./column";
import { withoutAddresses } from "./private-columns";
import type { Table } from "./table";

const SAMPLE_SIZE = 5;

/** The first rows under the header, for a preview. */
export function sampleRows(table: Table<string>): Reading["sampleRows"] {
  const { sheet } = table.header;
  return sheet.top
    .map((cells, index) => ({ row: index + 1, cells }))
    .filter(({ row, cells }) => row > table.headerEnd && !cells.every(isBlank))
    .slice(0, SAMPLE_SIZE)
    .map(({ row, cells }) => ({
      row,
      cells: publicCells(table, cells)
        .slice(0, Math.min(table.width, sheet.limits.columns))
        .map((cell) => shown(cleanText(cell))),
    }));
}

/** The row with its private cells blank. In a row with too many cells, any from the first private column on may be one. */
export function publicCells({ dropped, width }: Table<string>, cells: Cells): string[] {
  const shiftedFrom = cells.slice(width).every(isBlank) ? undefined : dropped[0];
  return Array.from({ length: Math.max(width, cells.length) }, (_, position) =>
    dropped.includes(position) || position >= (shiftedFrom ?? Number.POSITIVE_INFINITY)
      ? ""
      : withoutAddresses(cells[position] ?? ""),
  );
}
