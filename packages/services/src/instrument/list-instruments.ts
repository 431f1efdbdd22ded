import { instruments } from "@teachline/db/schema/instruments";
import { type Form, itemsOf, type Text } from "@teachline/domain/form/form";
import type { InstrumentKind } from "@teachline/domain/instrument";
import { desc } from "drizzle-orm";
import { type Actor, requireRole } from "../access/actor";
import type { Context } from "../context";
import { builtInRank, IS_RETIRED } from "./list-offered-instruments";

export type ListedInstrument = {
  id: string;
  kind: InstrumentKind;
  builtIn: boolean;
  retired: boolean;
  title: Text;
  languages: string[];
  itemCount: number;
  /** The latest that is published. */
  publishedVersion: number | null;
  draftVersion: number | null;
  updatedAt: string;
};

/** Each instrument as of its latest version. The institution's own lead, the last changed first. */
export async function listInstruments(context: Context, actor: Actor): Promise<ListedInstrument[]> {
  requireRole(actor, "administrator");
  const latest = await context.db
    .selectDistinctOn([instruments.id], { row: instruments, retired: IS_RETIRED })
    .from(instruments)
    .orderBy(instruments.id, desc(instruments.version));
  return latest
    .sort((a, b) => builtInRank(a.row) - builtInRank(b.row) || Number(b.row.updatedAt) - Number(a.row.updatedAt))
    .map(({ row, retired }) => {
      const form: Form = JSON.parse(row.form);
      return {
        id: row.id,
        kind: row.kind,
        builtIn: row.builtIn,
        retired,
        title: form.title,
        languages: form.languages,
        itemCount: itemsOf(form).length,
        // Only the latest version can be a draft.
        publishedVersion: row.publishedAt ? row.version : row.version - 1 || null,
        draftVersion: row.publishedAt ? null : row.version,
        updatedAt: row.updatedAt.toISOString(),
      };
    });
}
