import type { Database } from "@teachline/db/connect";
import { importMappings } from "@teachline/db/schema/imports";
import type { ImportKind, Mapping } from "@teachline/domain/import-plan";
import type { OpenedFile } from "@teachline/formats/file/open-file";
import { headingKey, topRows } from "@teachline/formats/table/find-header";
import { isReasonHeading } from "@teachline/formats/table/private-columns";
import { isNamed, type Sheet } from "@teachline/formats/table/sheet";
import { desc, sql } from "drizzle-orm";
import { fingerprint } from "../evidence/fingerprint";
import { IMPORT_FORMATS } from "./import-formats";

/** An earlier import's choices, and where this file has the same headings. */
export type Recalled = { kind: ImportKind; mapping: Mapping; sheet: Sheet; row: number };

/** The same for the same headings in any order, case or spacing. */
export function signatureOf(headings: string[]): string {
  const keys = headings.filter((heading) => heading && !isReasonHeading(heading)).map(headingKey);
  return fingerprint(keys.sort());
}

/** The latest import of this kind, or of any, whose headings are one of the file's first rows. */
export async function recallMapping(
  db: Database,
  file: OpenedFile,
  kind: ImportKind | undefined,
  given: Mapping,
): Promise<Recalled | undefined> {
  const candidates = file.sheets
    .filter((sheet) => given.sheet === undefined || isNamed(sheet, given.sheet))
    .flatMap(topRows)
    .filter(({ row, headings }) => headings.length > 1 && (given.headerRow ?? row) === row)
    .map(({ sheet, row, headings }) => ({ sheet, row, signature: signatureOf(headings) }));
  const known = await db
    .select()
    .from(importMappings)
    .where(sql`${importMappings.signature} = any(${sql.param(candidates.map((one) => one.signature))}::text[])`)
    .orderBy(desc(importMappings.savedAt));
  for (const { signature, mapping, kind: its } of known) {
    const at = candidates.find((candidate) => candidate.signature === signature);
    const format = IMPORT_FORMATS.find(({ id }) => id === mapping.format);
    const fits = format?.kinds.includes(its) && (kind ?? its) === its && (given.format ?? format.id) === format.id;
    if (at && fits) return { kind: its, mapping, sheet: at.sheet, row: at.row };
  }
}

export async function rememberMapping(
  tx: Database,
  kind: ImportKind,
  headings: string[],
  mapping: Mapping,
): Promise<void> {
  await tx
    .insert(importMappings)
    .values({ kind, signature: signatureOf(headings), mapping })
    .onConflictDoUpdate({
      target: [importMappings.signature, importMappings.kind],
      set: { mapping, savedAt: sql`now()` },
    });
}
