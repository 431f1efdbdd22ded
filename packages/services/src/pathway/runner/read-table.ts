import { PATHWAY_LIMITS } from "@teachline/domain/pathways";
import { Refusal } from "@teachline/domain/refusal";
import { openFile } from "@teachline/formats/file/open-file";
import { type CaseTable, readCases } from "@teachline/formats/qca/read-cases";

/** Without `sheet`, a workbook's cases come from the sheet with the widest header. */
export type Upload = { name: string; bytes: Uint8Array; sheet?: string };

export async function readTable({ name, bytes, sheet }: Upload): Promise<CaseTable> {
  const table = await readCases(await openFile(name, bytes), { sheet });
  const { cases, columns } = PATHWAY_LIMITS;
  if (table.cases.length <= cases && table.columns.length <= columns) return table;
  throw new Refusal("invalid", {
    en: `The table has ${table.cases.length} cases and ${table.columns.length} columns of numbers, and this page takes ${cases} and ${columns}. Shorten it, or use the command “teachline qca”.`,
    zh: `表格有 ${table.cases.length} 个案例、${table.columns.length} 列数值，而本页面最多支持 ${cases} 个案例、${columns} 列。请精简表格，或使用 teachline qca 命令。`,
  });
}
