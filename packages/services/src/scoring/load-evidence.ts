import type { Database } from "@teachline/db/connect";
import { batch, prepared } from "@teachline/db/query";
import type { Evidence } from "@teachline/domain/evidence";
import { type SQL, sql } from "drizzle-orm";
import type { Change } from "./enqueue";

export type ReceivedEvidence = Evidence & { receivedAtMs: number };

/** The standing evidence that meets a condition, for each teacher in turn. A rater is one person in any letter case. */
export async function loadEvidence(
  db: Database,
  wanted: Change[],
  condition: SQL = sql`true`,
): Promise<Map<number, ReceivedEvidence[]>> {
  // `offset 0` keeps this one index scan for each teacher, even when the statistics predate a large import.
  const rows = await prepared<ReceivedEvidence & { teacherId: number }>(
    db,
    sql`select batch.teacher_id as "teacherId", found.*
        from ${batch(wanted, { teacher_id: ["int", (one) => one.teacherId], from_day: ["date", (one) => one.fromDay ?? "-infinity"] })},
        lateral (
          select day, source, lower(rater) as rater, target, value,
            case when source = 'interview' then (
              select (mentions ->> target)::float8 from records where records.id = record_id) end as mention,
            date_part('epoch', created_at) * 1000 as "receivedAtMs"
          from evidence where teacher_id = batch.teacher_id and day >= from_day and voided_at is null and ${condition}
          offset 0) found`,
  );
  const byTeacher = new Map(wanted.map(({ teacherId }) => [teacherId, [] as ReceivedEvidence[]]));
  for (const row of rows) byTeacher.get(row.teacherId)?.push(row);
  return byTeacher;
}
