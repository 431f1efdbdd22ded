import type { Database } from "@teachline/db/connect";
import { select } from "@teachline/db/query";
import type { GivenRating } from "@teachline/domain/evidence";
import { groupBy } from "@teachline/domain/group-by";
import { sql } from "drizzle-orm";
import type { Context } from "../../context";
import { addImportedForms, type ImportedForm } from "../../evidence/add-imported-forms";
import { addLogActions, type LogAction } from "../../evidence/add-log-actions";
import { type Added, addRatings } from "../../evidence/add-ratings";
import { loadLogMatcher } from "../../evidence/load-log-matcher";
import { removeLogActions } from "../../evidence/rederive-log-evidence";
import { voidImported } from "../../evidence/void-imported";
import { noteRepeats } from "../../import/note-repeats";
import { readSettings } from "../../installation/read-settings";
import { enqueue } from "../../scoring/enqueue";
import { grantRoles } from "../grant-roles";
import type { HeldKind } from "../held-rows";

type Content = Omit<LogAction, "time"> & { time: string } & GivenRating & ImportedForm;
type Held = { kind: HeldKind; content: Content; importIds: (number | null)[] };

/** Gives a person the rows held for an identity, as their imports and feeds would have. Returns how many were new. */
export async function releaseHeldRows(
  context: Context,
  tx: Database,
  identityId: number,
  teacherId: number,
): Promise<number> {
  const { modelId, rootUnitId } = await readSettings(context, tx);
  const keywordsOf = await loadLogMatcher(context, tx, modelId);
  const has = (table: string) =>
    sql`exists (select from ${sql.identifier(table)} where teacher_id = ${teacherId} and fingerprint = held_rows.fingerprint)`;
  const ratesThemselves = sql`(content ->> 'source' <> 'self' and (content -> 'authorId' = to_jsonb(people.id)
    or lower(content ->> 'rater') = lower(staff_id))) is true`;
  const held = await select<Held>(
    tx,
    sql`with released as (
          update held_rows set released = true, brought = not ${ratesThemselves} and not case kind
            when 'action' then ${has("log_actions")} when 'rating' then ${has("evidence")} else ${has("records")} end
          from people where people.id = ${teacherId} and identity_id = ${identityId} and not released
          returning kind, content, import_ids, ${ratesThemselves} as own)
        select kind, to_json(import_ids) as "importIds", content || jsonb_build_object(
          'teacherId', ${teacherId}::int,
          'authorId', (select id from people where id = (content ->> 'authorId')::int)) as content
        from released where not own`,
  );
  const store: Record<HeldKind, (rows: Content[], importId: number | null) => Promise<Added>> = {
    action: (rows, importId) =>
      addLogActions(
        tx,
        rows.map((row) => ({ ...row, time: new Date(row.time) })),
        keywordsOf,
        importId,
      ),
    rating: (rows, importId) => addRatings(tx, rows, importId),
    form: (rows, importId) => addImportedForms(tx, rows, importId),
  };
  let brought = 0;
  for (const same of groupBy(held, ({ kind, importIds }) => JSON.stringify([kind, importIds])).values()) {
    const [{ kind, importIds }] = same;
    const rows = same.map((one) => one.content);
    const { added, changes } = await store[kind](rows, importIds[0] ?? null);
    for (const importId of importIds.slice(1)) await noteRepeats(tx, importId, rows);
    if (kind !== "action") await grantRoles(tx, [{ personId: teacherId, role: "teacher", unitId: rootUnitId }]);
    await enqueue(tx, "bulk", changes);
    brought += added;
  }
  return brought;
}

/** Takes from a person what a match brought them, and holds it again. */
export async function takeBackHeldRows(
  context: Context,
  tx: Database,
  identityId: number,
  teacherId: number,
): Promise<void> {
  const brought = sql`teacher_id = ${teacherId}
    and fingerprint in (select fingerprint from held_rows where identity_id = ${identityId} and brought)`;
  await voidImported(tx, brought);
  const keywordsOf = await loadLogMatcher(context, tx, (await readSettings(context, tx)).modelId);
  await enqueue(tx, "bulk", (await removeLogActions(tx, brought, keywordsOf)).changes);
  await tx.execute(sql`update held_rows set released = false, brought = false where identity_id = ${identityId}`);
}
