import type { Database } from "@teachline/db/connect";
import { select } from "@teachline/db/query";
import { sumBy } from "@teachline/domain/sum-by";
import { type SQL, sql } from "drizzle-orm";
import { enqueue } from "../scoring/enqueue";

/**
 * Voids the records and the ratings that meet a condition on either table, with the rest of each record, and queues
 * the rescoring. They give up their fingerprints, so that the same rows can be imported again.
 */
export async function voidImported(tx: Database, condition: SQL): Promise<{ ratings: number; forms: number }> {
  const rating = sql`source <> 'log' and ${condition}`;
  const forms = await select<{ id: string; stood: boolean }>(
    tx,
    sql`select id, voided_at is null as stood from records
        where id in (select id from records where ${condition} union select record_id from evidence where ${rating})`,
  );
  const ids = sql`(select unnest(${sql.param(forms.map((form) => form.id))}::uuid[]))`;
  const teachers = await select<{ teacherId: number; ratings: number }>(
    tx,
    sql`with forms as (update records set voided_at = coalesce(voided_at, now()), fingerprint = null where id in ${ids}),
        reopened as (update observation_assignments set record_id = null where record_id in ${ids}),
        found as (
          select id, voided_at is null as stood from evidence where ${rating}
          union select evidence.id, evidence.voided_at is null from records join evidence using (teacher_id, day)
            where records.id in ${ids} and record_id = records.id),
        voided as (
          update evidence set voided_at = coalesce(voided_at, now()), fingerprint = null from found
          where evidence.id = found.id returning teacher_id, stood)
        select teacher_id as "teacherId", count(*)::int as ratings from voided where stood group by 1`,
  );
  await enqueue(
    tx,
    "bulk",
    teachers.map(({ teacherId }) => ({ teacherId, fromDay: null })),
  );
  return {
    ratings: sumBy(teachers, ({ ratings }) => ratings),
    forms: forms.filter((form) => form.stood).length,
  };
}
