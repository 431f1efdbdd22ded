import { pathwayAnalyses } from "@teachline/db/schema/pathways";
import type { Localized } from "@teachline/domain/locale";
import { PATHWAY_LIMITS, type Snapshot } from "@teachline/domain/pathways";
import { Refusal } from "@teachline/domain/refusal";
import type { CaseTable } from "@teachline/formats/qca/read-cases";
import { eq } from "drizzle-orm";
import type { Actor } from "../../access/actor";
import { recordAudit } from "../../audit/record-audit";
import type { Context } from "../../context";
import { listed } from "../../qca/phrases";
import { findAnalysis, findOwnAnalysis } from "../find-analysis";
import type { Upload } from "../runner/read-table";
import { notesOn, readUpload, toColumn } from "./from-file";

export type AddedFigures = {
  added: string[];
  replaced: string[];
  /** Rows of the file that name none of the cases, and cases that have no row. */
  unmatched: string[];
  lacking: string[];
  notes: Localized[];
};

/** Joins a table's columns to the snapshot by the cases' names. A column with the heading of an earlier one replaces it. */
export async function addFigures(
  context: Context,
  actor: Actor,
  analysisId: number,
  upload: Upload,
): Promise<AddedFigures> {
  await findAnalysis(context.db, actor, analysisId);
  const table = await readUpload(actor, upload);
  return context.db.transaction(async (tx) => {
    const stored = await findOwnAnalysis(tx, actor, analysisId);
    const { snapshot, report } = join(stored.snapshot, table);
    const { outcome, conditions } = stored.settings;
    const isChanged = snapshot.columns.some(
      (column, index) => column !== stored.snapshot.columns[index] && [outcome, ...conditions].includes(column.key),
    );
    await tx
      .update(pathwayAnalyses)
      .set({ snapshot, revision: stored.revision + 1, savedAt: context.now(), ...(isChanged && { result: null }) })
      .where(eq(pathwayAnalyses.id, analysisId));
    await recordAudit(tx, actor, "pathway.add-figures", { detail: { analysisId } });
    return report;
  });
}

const plain = (name: string): string =>
  name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\s*>\s*/g, ">")
    .replace(/\s+/g, " ")
    .trim();

function join(before: Snapshot, table: CaseTable): { snapshot: Snapshot; report: AddedFigures } {
  const rows = matchRows(before.cases, table);
  const columns = [...before.columns];
  const report: AddedFigures = {
    added: [],
    replaced: [],
    unmatched: table.cases.filter((_, row) => !rows.includes(row)),
    lacking: before.cases.filter((_, position) => rows[position] === undefined),
    notes: notesOn(table),
  };
  // A template's spare column is left empty.
  for (const column of table.columns.filter(({ values, fault }) => fault || values.some((value) => value !== null))) {
    if (column.fault) throw new Refusal("invalid", column.fault);
    const same = columns.findIndex(
      ({ group, title }) => group === "table" && Object.values(title).includes(column.name),
    );
    const place = same < 0 ? columns.length : same;
    const values = rows.map((row) => (row === undefined ? null : (column.values[row] ?? null)));
    columns[place] = toColumn({ ...column, values }, columns[place]?.key ?? `c${place + 1}`);
    report[same < 0 ? "added" : "replaced"].push(column.name);
  }
  if (report.added.length + report.replaced.length === 0)
    throw new Refusal("invalid", { en: "The table has no column with numbers in it.", zh: "表格中没有填有数值的列。" });
  if (columns.length > PATHWAY_LIMITS.columns) {
    throw new Refusal("invalid", {
      en: `An analysis holds at most ${PATHWAY_LIMITS.columns} columns. Remove some from the table.`,
      zh: `一项分析最多包含 ${PATHWAY_LIMITS.columns} 列，请从表格中删去一些。`,
    });
  }
  return { snapshot: { ...before, columns }, report };
}

/** For each case, its row: the one with exactly its name, or else with its name in other capitals and spacing. */
function matchRows(cases: string[], table: CaseTable): (number | undefined)[] {
  const exact = new Map(table.cases.map((name, row) => [name, row]));
  const loose = new Map(table.cases.map((name, row) => [plain(name), row]));
  // The reader tells a repeated name from the first by adding its row.
  const known = new Set(cases);
  const repeats = table.cases.flatMap((name) => (known.has(name) ? [] : (/^(.+) \(row \d+\)$/.exec(name)?.[1] ?? [])));
  const repeated = [...new Set(repeats)].filter((name) => cases.some((one) => plain(one) === plain(name)));
  if (repeated.length > 0) {
    const names = listed(repeated);
    throw new Refusal("invalid", {
      en: `The table has more than one row for ${names.en}. Keep one row for each.`,
      zh: `${names.zh}在表格中不止一行，请各保留一行。`,
    });
  }
  const rows = cases.map((name) => exact.get(name) ?? loose.get(plain(name)));
  if (rows.some((row) => row !== undefined)) return rows;
  const names = listed(cases);
  throw new Refusal("invalid", {
    en: `No row of the table names a case of this analysis. Its first column should name ${names.en}, as the template does.`,
    zh: `表格中没有一行与这项分析的案例对应。第一列应与模板一致，写明${names.zh}。`,
  });
}
