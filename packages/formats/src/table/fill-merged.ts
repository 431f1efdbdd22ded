import { groupBy } from "@teachline/domain/group-by";
import { isBlank } from "../values/clean-text";
import type { Batch, Sheet } from "./sheet";

/**
 * The sheet's batches, in which a cell merged down several rows below `headerEnd` is in each of them, as a department
 * often is. A row with nothing else stays empty.
 */
export async function* filledBatches(sheet: Sheet, headerEnd: number, width: number): AsyncGenerator<Batch> {
  const merges = (await sheet.merges?.())?.filter(({ firstRow, position }) => firstRow > headerEnd && position < width);
  if (!merges?.length) return yield* sheet.batches();
  const startingIn = groupBy(merges, (merge) => merge.firstRow);
  const open = new Map<number, { value: string; lastRow: number }>();
  for await (const batch of sheet.batches()) {
    const rows = batch.rows.map((cells, index) => {
      const row = batch.firstRow + index;
      for (const { position, lastRow } of startingIn.get(row) ?? []) {
        open.set(position, { value: cells[position] ?? "", lastRow });
      }
      if (cells.every(isBlank)) return cells;
      return Array.from({ length: Math.max(width, cells.length) }, (_, position) => {
        const merged = open.get(position);
        return merged && row <= merged.lastRow ? merged.value : (cells[position] ?? "");
      });
    });
    yield { ...batch, rows };
  }
}
