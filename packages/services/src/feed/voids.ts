import type { Database } from "@teachline/db/connect";
import { LOCKS } from "@teachline/db/locks";
import { batch, prepared } from "@teachline/db/query";
import { type SQL, sql } from "drizzle-orm";
import { deleteLogActions } from "../evidence/rederive-log-evidence";
import { dropHeldActions } from "../people/held-rows";
import { insertBacklog } from "./derive-feed-evidence";

export const uuids = (ids: string[]): SQL => sql`${`{${ids}}`}::uuid[]`;

/** A query for those of these ids that are void. It takes the feeds' lock, so the answer holds until the commit. */
export function voidedAmong(ids: string[]): SQL {
  return sql`select voided_under_lock(${LOCKS.feeds}, ${uuids(ids)}) as id`;
}

export async function findVoided(tx: Database, ids: string[]): Promise<Set<string>> {
  return new Set((await prepared<{ id: string }>(tx, voidedAmong(ids))).map(({ id }) => id));
}

/** Nothing takes an id off the list again, which is why voiding a voiding statement has no effect. */
export async function voidEvents(tx: Database, ids: string[], fingerprints: Map<string, string>): Promise<void> {
  if (ids.length === 0) return;
  await tx.execute(sql`insert into feed_voids select unnest(${uuids(ids)})`);
  // In this order, an action that is being released to its teacher just now is caught in one place or the other.
  await dropHeldActions(
    tx,
    ids.map((id) => fingerprints.get(id) ?? id),
  );
  const { days } = await deleteLogActions(tx, sql`event_id = any(${uuids(ids)})`);
  const pairs = days.flatMap(({ day, teacherIds }) => teacherIds.map((teacherId) => ({ teacherId, day })));
  await tx.execute(
    insertBacklog(batch(pairs, { teacher_id: ["int", (one) => one.teacherId], day: ["date", (one) => one.day] })),
  );
}
