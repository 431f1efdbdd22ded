import type { Database } from "@teachline/db/connect";
import { lock } from "@teachline/db/locks";
import { batch, type Columns, chunks, select } from "@teachline/db/query";
import type { Day } from "@teachline/domain/calendar";
import { sql } from "drizzle-orm";
import type { Added } from "./add-ratings";

export type LogAction = { teacherId: number; time: Date; clock: string; day: Day; action: string; fingerprint: string };

/** Gives the keywords that an action shows the use of. */
export type LogMatcher = (action: string) => string[];

type TeacherDay = { teacherId: number; day: Day };

// Teachers share this many locks, as PostgreSQL cannot hold one for each teacher in a large import.
const LOCK_COUNT = 128;

/** The one way in for log actions: stores the new ones, and derives the evidence of each day that they fall on. */
export async function addLogActions(
  tx: Database,
  actions: LogAction[],
  keywordsOf: LogMatcher,
  importId: number | null,
): Promise<Added> {
  await lock(
    tx,
    "logEvidence",
    actions.map((action) => action.teacherId % LOCK_COUNT),
  );
  const touched = new Map<string, TeacherDay>();
  let added = 0;
  for (const some of chunks(actions)) {
    const days = await select<TeacherDay & { count: number }>(
      tx,
      sql`with added as (
            insert into log_actions (teacher_id, occurred_at, clock, day, action, fingerprint, import_id)
            select *, ${importId} from ${batch(some, {
              teacher_id: ["int", (one) => one.teacherId],
              occurred_at: ["timestamptz", (one) => one.time.toISOString()],
              clock: ["text", (one) => one.clock],
              day: ["date", (one) => one.day],
              action: ["text", (one) => one.action],
              fingerprint: ["uuid", (one) => one.fingerprint],
            })}
            on conflict do nothing returning teacher_id, day)
          select teacher_id as "teacherId", day, count(*)::int from added group by 1, 2`,
    );
    for (const day of days) {
      added += day.count;
      touched.set(`${day.teacherId} ${day.day}`, day);
    }
  }
  const earliest = new Map<number, Day>();
  for (const days of chunks([...touched.values()])) {
    for (const { teacherId, day } of await deriveEvidence(tx, days, keywordsOf, importId)) {
      if (day < (earliest.get(teacherId) ?? "9999")) earliest.set(teacherId, day);
    }
  }
  return { added, changes: [...earliest].map(([teacherId, fromDay]) => ({ teacherId, fromDay })) };
}

/** Keeps one standing row for each teacher, keyword and day: a count that has grown voids its row and adds another. */
async function deriveEvidence(
  tx: Database,
  days: TeacherDay[],
  keywordsOf: LogMatcher,
  importId: number | null,
): Promise<TeacherDay[]> {
  const teacherDay = {
    teacher_id: ["int", (one) => one.teacherId],
    day: ["date", (one) => one.day],
  } satisfies Columns<TeacherDay>;
  // `offset 0` keeps each look-up on its index while the statistics know nothing of this transaction's rows.
  const actions = await select<TeacherDay & { action: string; count: number }>(
    tx,
    sql`select teacher_id as "teacherId", day, action, count from ${batch(days, teacherDay)},
        lateral (select action, count(*)::int from log_actions
                 where teacher_id = batch.teacher_id and day = batch.day group by action offset 0) found`,
  );
  const uses = actions.flatMap((one) => keywordsOf(one.action).map((target) => ({ ...one, target })));
  return select<TeacherDay>(
    tx,
    sql`with counted as (
          select teacher_id, day, target, sum(count) as value
          from ${batch(uses, { ...teacherDay, target: ["text", (one) => one.target], count: ["int", (one) => one.count] })}
          group by 1, 2, 3),
        changed as (
          select counted.*, standing.id from counted left join lateral (
            select id, value from evidence where teacher_id = counted.teacher_id and day = counted.day
              and source = 'log' and target = counted.target and voided_at is null offset 0) standing on true
          where standing.value is distinct from counted.value),
        voided as (update evidence set voided_at = now() where id = any(array(select id from changed where id is not null))),
        added as (
          insert into evidence (teacher_id, day, source, target, value, import_id)
          select teacher_id, day, 'log', target, value, ${importId} from changed)
        select teacher_id as "teacherId", min(day) as day from changed group by 1`,
  );
}
