import type { Database } from "@teachline/db/connect";
import { batch } from "@teachline/db/query";
import type { Day } from "@teachline/domain/calendar";
import { type SQL, sql } from "drizzle-orm";

/** A teacher's evidence changed on `fromDay` or later. Null, which any voided rating needs, replays their whole history. */
export type Change = { teacherId: number; fromDay: Day | null };

export type Lane = "live" | "bulk";

/** Call it in the transaction that changes the evidence. It only inserts, so it never waits for a worker. */
export async function enqueue(tx: Database, lane: Lane, changes: Change[]): Promise<void> {
  await tx.execute(insertChanges(lane, changes));
}

export function insertChanges(lane: Lane, changes: Change[]): SQL {
  return sql`
    insert into scoring_queue (teacher_id, from_day, live)
    select teacher_id, min(from_day), ${lane === "live"}
    from ${batch(changes, { teacher_id: ["int", (change) => change.teacherId], from_day: ["date", (change) => change.fromDay] })}
    group by teacher_id, from_day is null`;
}

const LONG_QUEUE = 1000;

export async function enqueueEveryone(tx: Database, fromDay: Day | null): Promise<number> {
  const queued = await tx.execute(sql`
    insert into scoring_queue (teacher_id, from_day, live)
    select id, ${fromDay}, false from people
    where exists (select from evidence where teacher_id = people.id)`);
  const count = queued.rowCount ?? 0;
  // Each connection keeps plans that it made for a short queue, and these read all of it.
  if (count >= LONG_QUEUE) await tx.execute(sql`analyze (skip_locked) scoring_queue`);
  return count;
}
