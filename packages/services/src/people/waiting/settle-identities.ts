import type { Database } from "@teachline/db/connect";
import { lock } from "@teachline/db/locks";
import { select } from "@teachline/db/query";
import { sql } from "drizzle-orm";
import type { Context } from "../../context";
import { pauseLogCounting } from "../../evidence/lock-log-days";
import { type Identity, loadMatcher } from "../identities";
import { releaseHeldRows } from "./release-held-rows";

const matchedWithRows = sql`person_id is not null and id in (select identity_id from held_rows where not released)`;

/**
 * Brings in the rows of those who waited and whom the roster now knows, and those that a feed held for someone just
 * as they were being matched. Returns how many. The caller holds the lock on imports.
 */
export async function settleIdentities(context: Context, tx: Database): Promise<number> {
  const open = await select<Identity & { id: number; personId: number | null }>(
    tx,
    sql`select id, kind, value, person_id as "personId" from identities where state = 'waiting' or (${matchedWithRows})`,
  );
  if (open.length === 0) return 0;
  const match = await loadMatcher(tx);
  let brought = 0;
  for (const identity of open) {
    const personId = identity.personId ?? match([identity]);
    if (personId === null) continue;
    await pauseLogCounting(tx);
    await tx.execute(sql`select from identities where id = ${identity.id} for update`);
    brought += await releaseHeldRows(context, tx, identity.id, personId);
    await tx.execute(sql`delete from identities where id = ${identity.id} and state = 'waiting'`);
  }
  return brought;
}

/** The chore, which takes no lock unless there seems to be something to settle. */
export async function settleDueIdentities(context: Context): Promise<void> {
  const due = await select(
    context.db,
    sql`select from identities where ${matchedWithRows}
        union all
        select from people,
          lateral (values ('staff-id', staff_id), ('platform-id', platform_id), ('email', email), ('name', name)) known(kind, value)
          join identities on state = 'waiting' and identities.kind::text = known.kind and key = lower(known.value)
        group by identities.id having count(*) = 1
        limit 1`,
  );
  if (due.length === 0) return;
  await context.db.transaction(async (tx) => {
    await lock(tx, "imports");
    await settleIdentities(context, tx);
  });
  context.wakeScoring();
}
