import type { Database } from "@teachline/db/connect";
import { integers } from "@teachline/db/query";
import { type SQL, sql } from "drizzle-orm";

export type ClaimedTable = "training_entries" | "training_enrolments";

/** The columns that an import may change, and so those that its undo puts back. */
export const CLAIMED_COLUMNS: Record<ClaimedTable, string[]> = {
  training_entries: ["kind", "level", "title", "outline", "keywords", "hours", "link", "programme"],
  training_enrolments: ["status", "enrolled_on", "levels", "model_id", "completed_on", "hours", "outside_keywords"],
};

/** The claimed columns of the row called `stored`, as JSON. */
export function claimedJson(table: ClaimedTable): SQL {
  return sql.raw(`jsonb_build_object(${CLAIMED_COLUMNS[table].map((name) => `'${name}', stored.${name}`).join(", ")})`);
}

/** Runs a write that returns the ids of the rows it added, and notes those and the `existing` ones for an undo. */
export async function withClaims(
  tx: Database,
  importId: number,
  table: ClaimedTable,
  existing: number[],
  write: () => Promise<number[]>,
): Promise<{ added: number; updated: number }> {
  const json = claimedJson(table);
  const claim = (ids: number[], before: SQL) =>
    tx.execute(
      sql`insert into training_claims (import_id, table_name, row_id, before, after)
          select ${importId}, ${table}, id, ${before}, ${json} from ${sql.raw(table)} stored where id = any(${integers(ids)})`,
    );
  await claim(existing, json);
  const added = await write();
  const updated = await tx.execute(
    sql`update training_claims set after = ${json} from ${sql.raw(table)} stored
        where import_id = ${importId} and table_name = ${table} and row_id = stored.id and after <> ${json}`,
  );
  await claim(added, sql`null`);
  return { added: added.length, updated: updated.rowCount ?? 0 };
}
