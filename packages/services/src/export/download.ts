import { Refusal } from "@teachline/domain/refusal";
import type { Sheet } from "@teachline/domain/sheet";
import { cellsOf, type Table } from "./table";

/** A workbook is made in memory, at some hundreds of bytes for each cell. */
const MAX_ROWS = 250_000;

/** A whole export at once, for a browser to save or for a workbook. */
export async function download({ columns, batches }: Table): Promise<Sheet> {
  const rows: Sheet["rows"] = [];
  for await (const some of batches) {
    if (rows.length + some.length > MAX_ROWS) {
      throw new Refusal("invalid", {
        en: "This export has over 250,000 rows. Choose a smaller unit, or write it as CSV with “teachline export” on the server.",
        zh: "导出内容超过 25 万行。请选择较小的单位，或在服务器上用“teachline export”导出为 CSV。",
      });
    }
    for (const row of some) rows.push(cellsOf(row, columns));
  }
  return { columns, rows };
}
