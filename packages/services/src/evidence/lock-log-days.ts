import type { Database } from "@teachline/db/connect";
import { LOCKS, lock } from "@teachline/db/locks";
import { integers } from "@teachline/db/query";
import { type Day, dayNumber } from "@teachline/domain/calendar";
import { sql } from "drizzle-orm";

export type TeacherDay = { teacherId: number; day: Day };

// Teachers share this many locks, as PostgreSQL cannot hold one for each teacher in a large batch.
const TEACHER_LOCKS = 128;

export const weekOf = (day: Day): number => Math.floor(dayNumber(day) / 7);

/**
 * One transaction at a time may count a teacher's day. A short one shares the days' weeks with others and takes the
 * teachers. Weeks come first and in order, here and in `lockLogWeek`, so the two cannot deadlock.
 */
export async function lockLogDays(tx: Database, days: TeacherDay[]): Promise<void> {
  const weeks = [...new Set(days.map(({ day }) => day))].map(weekOf).sort((a, b) => a - b);
  await tx.execute(
    sql`select pg_advisory_xact_lock_shared(${LOCKS.logWeeks}, week) from unnest(${integers(weeks)}) week`,
  );
  await lock(
    tx,
    "logEvidence",
    days.map(({ teacherId }) => teacherId % TEACHER_LOCKS),
  );
}

/** A long transaction takes whole weeks, the oldest first, so today's feeds wait only while it counts the last one. */
export async function lockLogWeek(tx: Database, week: number): Promise<void> {
  await lock(tx, "logWeeks", [week]);
}

/**
 * Keeps out the feeds' counting and a recount, which each take many teachers at once. It is for work that cannot keep
 * the order above, as it takes teachers one by one, or locks a person first. The caller holds the lock on imports.
 */
export async function pauseLogCounting(tx: Database): Promise<void> {
  await lock(tx, "logRecount");
  await lock(tx, "feedBacklog");
}
