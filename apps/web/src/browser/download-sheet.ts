import type { Sheet } from "@teachline/domain/sheet";
import { download, downloadCsv } from "./download";

export const SHEET_FORMATS = ["csv", "xlsx"] as const;
export type SheetFormat = (typeof SHEET_FORMATS)[number];

/** The writers are fetched on first use, so that no page pays for them. */
export async function downloadSheet(name: string, format: SheetFormat, { columns, rows }: Sheet): Promise<void> {
  if (format === "csv") {
    const { writeCsv } = await import("@teachline/formats/write-csv");
    return downloadCsv(`${name}.csv`, writeCsv(columns, rows));
  }
  const { writeXlsx } = await import("@teachline/formats/write-xlsx");
  const workbook = await writeXlsx(columns, rows);
  download(`${name}.xlsx`, workbook, "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet");
}
