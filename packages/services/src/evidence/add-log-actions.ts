import type { Database } from "@teachline/db/connect";
import { batch, chunks, select } from "@teachline/db/query";
import type { Day } from "@teachline/domain/calendar";
import { sumBy } from "@teachline/domain/sum-by";
import { type SQL, sql } from "drizzle-orm";
import { noteRepeats } from "../import/note-repeats";
import type { Change } from "../scoring/enqueue";
import type { Added } from "./add-ratings";
import { deriveLogEvidence, earliestChanges, type LogMatcher } from "./derive-log-evidence";
import { lockLogDays, type TeacherDay } from "./lock-log-days";

export type { LogMatcher };

export type LogAction = {
  teacherId: number;
  time: Date;
  clock: string;
  day: Day;
  action: string;
  fingerprint: string;
  /** The key of the feed that sent it. */
  keyId?: number | null;
  /** A UUID by which its sender may void it. */
  eventId?: string | null;
};

/** The way in for log actions that fit in memory: stores the new ones, and derives the evidence of their days. */
export async function addLogActions(
  tx: Database,
  actions: LogAction[],
  keywordsOf: LogMatcher,
  importId: number | null,
): Promise<Added> {
  await lockLogDays(tx, actions);
  const { added, touched } = await storeLogActions(tx, actions, importId);
  let changes: Change[] = [];
  for (const days of chunks(touched)) {
    changes = earliestChanges(changes.concat(await deriveLogEvidence(tx, days, keywordsOf, importId)));
  }
  return { added, changes };
}

async function storeLogActions(
  tx: Database,
  actions: LogAction[],
  importId: number | null,
): Promise<{ added: number; touched: TeacherDay[] }> {
  const touched = new Map<string, TeacherDay>();
  let added = 0;
  for (const some of chunks(actions)) {
    const days = await select<TeacherDay & { count: number }>(
      tx,
      sql`with added as (${insertLogActions(some, importId)} returning teacher_id, day)
          select teacher_id as "teacherId", day, count(*)::int from added group by 1, 2`,
    );
    const fresh = sumBy(days, ({ count }) => count);
    if (fresh < some.length) await noteRepeats(tx, importId, some);
    added += fresh;
    for (const day of days) touched.set(`${day.teacherId} ${day.day}`, day);
  }
  return { added, touched: [...touched.values()] };
}

/** Stores the new ones, for a caller that sees to their evidence. It takes a `returning` clause. */
export function insertLogActions(actions: LogAction[], importId: number | null, condition = sql`true`): SQL {
  return sql`insert into log_actions (teacher_id, occurred_at, clock, day, action, fingerprint, key_id, event_id, import_id)
    select teacher_id, to_timestamp(seconds), clock, day, action, fingerprint, key_id, event_id, ${importId}::int
    from ${batch(actions, {
      teacher_id: ["int", (one) => one.teacherId],
      seconds: ["float8", (one) => one.time.getTime() / 1000],
      clock: ["text", (one) => one.clock],
      day: ["date", (one) => one.day],
      action: ["text", (one) => one.action],
      fingerprint: ["uuid", (one) => one.fingerprint],
      key_id: ["int", (one) => one.keyId ?? null],
      event_id: ["uuid", (one) => one.eventId ?? null],
    })}
    where ${condition} on conflict do nothing`;
}
