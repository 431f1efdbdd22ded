import type { Database } from "@teachline/db/connect";
import { chunks, select } from "@teachline/db/query";
import type { Day } from "@teachline/domain/calendar";
import { sumBy } from "@teachline/domain/sum-by";
import { type SQL, sql } from "drizzle-orm";
import type { Change } from "../scoring/enqueue";
import { deriveLogEvidence, earliestChanges, type LogMatcher } from "./derive-log-evidence";
import { lockLogDays, lockLogWeek, type TeacherDay, weekOf } from "./lock-log-days";

/** The teachers of each day: millions of actions come to a few hundred of these. */
export type DayOfTeachers = { day: Day; teacherIds: number[] };

/** Up to here the work takes a moment, and need keep out only the writers of the same teachers. */
const FEW_TEACHER_DAYS = 500;

/**
 * Brings log evidence in line with `log_actions` and the rules, and voids what no longer has actions. It is for whoever
 * has removed or moved actions or changed the rules. Call it once, last in the transaction, and enqueue the changes.
 */
export async function rederiveLogEvidence(
  tx: Database,
  days: TeacherDay[] | "everyone",
  keywordsOf: LogMatcher,
): Promise<Change[]> {
  return deriveDays(tx, days === "everyone" ? await everyDay(tx) : byDay(days), keywordsOf, null);
}

/** Deletes the rows of `log_actions` that meet a condition, and derives their days again. Enqueue the changes. */
export async function removeLogActions(
  tx: Database,
  condition: SQL,
  keywordsOf: LogMatcher,
): Promise<{ removed: number; changes: Change[] }> {
  const { removed, days } = await deleteLogActions(tx, condition);
  return { removed, changes: await deriveDays(tx, days, keywordsOf, null) };
}

/** The first half of `removeLogActions`, for a caller with more days to derive. */
export async function deleteLogActions(
  tx: Database,
  condition: SQL,
): Promise<{ removed: number; days: DayOfTeachers[] }> {
  const days = await select<DayOfTeachers & { count: number }>(
    tx,
    sql`with removed as (delete from log_actions where ${condition} returning teacher_id, day)
        select day, array_agg(distinct teacher_id) as "teacherIds", count(*)::int from removed group by 1`,
  );
  return { removed: sumBy(days, ({ count }) => count), days };
}

/** A day may be listed more than once. */
export async function deriveDays(
  tx: Database,
  days: DayOfTeachers[],
  keywordsOf: LogMatcher,
  importId: number | null,
  onProgress: (share: number) => void = () => {},
): Promise<Change[]> {
  if (sumBy(days, ({ teacherIds }) => teacherIds.length) <= FEW_TEACHER_DAYS) {
    const few = teacherDays(days);
    await lockLogDays(tx, few);
    return deriveLogEvidence(tx, few, keywordsOf, importId);
  }
  const weeks = new Map<number, DayOfTeachers[]>();
  for (const one of days) weeks.set(weekOf(one.day), [...(weeks.get(weekOf(one.day)) ?? []), one]);
  let changes: Change[] = [];
  for (const [done, [week, daysOfWeek]] of [...weeks].sort(([a], [b]) => a - b).entries()) {
    onProgress(done / weeks.size);
    await lockLogWeek(tx, week);
    for (const some of chunks(teacherDays(daysOfWeek))) {
      changes = earliestChanges(changes.concat(await deriveLogEvidence(tx, some, keywordsOf, importId)));
    }
  }
  return changes;
}

function everyDay(tx: Database): Promise<DayOfTeachers[]> {
  return select<DayOfTeachers>(
    tx,
    sql`select day, array_agg(teacher_id) as "teacherIds" from (
          select teacher_id, day from log_actions
          union select teacher_id, day from evidence where source = 'log' and voided_at is null) days
        group by 1`,
  );
}

function byDay(days: TeacherDay[]): DayOfTeachers[] {
  const teachers = new Map<Day, Set<number>>();
  for (const { teacherId, day } of days) teachers.set(day, (teachers.get(day) ?? new Set<number>()).add(teacherId));
  return [...teachers].map(([day, ids]) => ({ day, teacherIds: [...ids] }));
}

/** Distinct, and by teacher, as the indexes are. */
function teacherDays(days: DayOfTeachers[]): TeacherDay[] {
  const all = days.flatMap(({ day, teacherIds }) => teacherIds.map((teacherId) => ({ teacherId, day })));
  const distinct = new Map(all.map((one) => [`${one.teacherId} ${one.day}`, one]));
  return [...distinct.values()].sort((a, b) => a.teacherId - b.teacherId);
}
