import type { Database } from "@teachline/db/connect";
import { batch, chunks, only, select } from "@teachline/db/query";
import type { heldKind } from "@teachline/db/schema/identities";
import type { GivenRating } from "@teachline/domain/evidence";
import { sql } from "drizzle-orm";
import type { ImportedForm } from "../evidence/add-imported-forms";
import type { LogAction } from "../evidence/add-log-actions";
import { enlistIdentities, fullKey, type Identity } from "./identities";

export const MAX_HELD_EACH = 50_000;
const MAX_HELD = 1_000_000;

export type HeldKind = (typeof heldKind.enumValues)[number];

export type Holding = {
  held: number;
  /** Rows that were held already. */
  repeated: number;
  /** Rows of people marked as no teachers, which are dropped. */
  dismissed: number;
  /** Rows for which there was no room. They are not kept. */
  overflow: number;
};

type Holder<Row> = (tx: Database, rows: (Row & { identity: Identity })[], importId: number | null) => Promise<Holding>;

/** Each keeps what unmatched people did until they are matched. A row has the fingerprint that it would be stored by. */
export const holdActions: Holder<Omit<LogAction, "teacherId">> = holder("action");
export const holdRatings: Holder<GivenRating & { fingerprint: string }> = holder("rating");
export const holdForms: Holder<ImportedForm> = holder("form");

function holder(kind: HeldKind): Holder<{ fingerprint: string }> {
  return async (tx, rows, importId) => {
    const holding = { held: 0, repeated: 0, dismissed: 0, overflow: 0 };
    for (const some of chunks(rows)) {
      const listed = await enlistIdentities(tx, some);
      const offered = some.flatMap(({ identity, ...content }, position) => {
        const found = listed.get(fullKey(identity));
        if (found?.dismissed) holding.dismissed += 1;
        else if (!found) holding.overflow += 1;
        return found && !found.dismissed ? [{ position, found, content }] : [];
      });
      const { held, overflow } = only(
        await select<{ held: number; overflow: number }>(
          tx,
          sql`with offered as (
                select distinct on (identity_id, fingerprint) * from ${batch(offered, {
                  position: ["int", (one) => one.position],
                  identity_id: ["int", (one) => one.found.id],
                  room: ["int", (one) => MAX_HELD_EACH - one.found.held],
                  fingerprint: ["uuid", (one) => one.content.fingerprint],
                  content: ["jsonb", (one) => JSON.stringify(one.content)],
                })} order by identity_id, fingerprint, position),
              again as (
                update held_rows set import_ids = array_append(import_ids, ${importId}::int) from offered
                where (held_rows.identity_id, held_rows.fingerprint) = (offered.identity_id, offered.fingerprint)
                  and array_position(import_ids, ${importId}::int) is null),
              fresh as (
                select *, row_number() over (partition by identity_id order by position) as nth from offered
                where not exists (select from held_rows where identity_id = offered.identity_id
                                  and fingerprint = offered.fingerprint offset 0)),
              added as (
                insert into held_rows (identity_id, fingerprint, kind, content, import_ids)
                select identity_id, fingerprint, ${kind}, content, array[${importId}::int] from fresh where nth <= room
                order by position
                limit (select greatest(0, ${MAX_HELD} - coalesce(sum(held), 0)) from identities where state = 'waiting')
                returning identity_id),
              counted as (
                update identities set held = held + count from (select identity_id, count(*) from added group by 1) counts
                where id = identity_id)
              select count(*)::int as held, ((select count(*) from fresh) - count(*))::int as overflow from added`,
        ),
      );
      holding.held += held;
      holding.overflow += overflow;
      holding.repeated += offered.length - held - overflow;
    }
    return holding;
  };
}

/** Forgets held actions that their sender has voided. */
export async function dropHeldActions(tx: Database, fingerprints: string[]): Promise<void> {
  await tx.execute(
    sql`with dropped as (
          delete from held_rows where kind = 'action' and fingerprint = any(${sql.param(fingerprints)}::uuid[])
            and identity_id = any(array(select id from identities where held > 0))
          returning identity_id)
        update identities set held = held - count from (select identity_id, count(*) from dropped group by 1) counts
        where id = identity_id`,
  );
}
