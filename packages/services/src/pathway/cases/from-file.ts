import type { Localized } from "@teachline/domain/locale";
import { type CaseColumn, FIRST_SETTINGS, PATHWAY_LIMITS, type Snapshot } from "@teachline/domain/pathways";
import { Refusal } from "@teachline/domain/refusal";
import type { CaseTable } from "@teachline/formats/qca/read-cases";
import type { Actor } from "../../access/actor";
import { requireAnalyst } from "../../access/pathways";
import type { Context } from "../../context";
import { nameText } from "../../inputs";
import { ownName } from "../../qca/phrases";
import { quickJobs } from "../runner/lanes";
import type { Upload } from "../runner/read-table";
import { storeAnalysis } from "../store-analysis";

export async function startFromFile(context: Context, actor: Actor, upload: Upload): Promise<{ analysisId: number }> {
  requireAnalyst(actor);
  const table = await readUpload(actor, upload);
  if (table.cases.length < 2 || table.columns.length < 2) {
    throw new Refusal("invalid", {
      en:
        `The table has ${table.cases.length} rows and ${table.columns.length} columns of numbers. An analysis ` +
        "needs at least two of each: a row for each case, and columns for the outcome and the conditions.",
      zh: `表格有 ${table.cases.length} 行、${table.columns.length} 列数值。分析至少需要两行两列：每个案例一行，结果和每个条件各一列。`,
    });
  }
  const name = nameText.catch("table").parse(upload.name);
  const snapshot: Snapshot = {
    source: { kind: "file", name },
    cases: table.cases,
    columns: table.columns.map((column, index) => toColumn(column, `c${index + 1}`)),
    notes: notesOn(table),
  };
  const title = name.replace(/(?<=.)(\.(csv|tsv|txt|xlsx|gz|zip))+$/i, "");
  return storeAnalysis(context, actor, { title, snapshot, settings: FIRST_SETTINGS, unitIds: [] });
}

export function readUpload(actor: Actor, upload: Upload): Promise<CaseTable> {
  if (upload.bytes.length <= PATHWAY_LIMITS.fileBytes) return quickJobs.run("read", upload, actor);
  const megabytes = PATHWAY_LIMITS.fileBytes / 2 ** 20;
  throw new Refusal("invalid", { en: `The file is larger than ${megabytes} MB.`, zh: `文件超过了 ${megabytes} MB。` });
}

/** What of the file was not read. */
export function notesOn({ sheetNote, leftOut }: CaseTable): Localized[] {
  return [sheetNote ?? [], leftOut.map(({ reason }) => reason)].flat();
}

export function toColumn({ name, values, fault }: CaseTable["columns"][number], key: string): CaseColumn {
  return { key, title: ownName(name), group: "table", values, ...(fault && { fault }) };
}
