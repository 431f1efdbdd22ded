import type { Database } from "@teachline/db/connect";
import { select } from "@teachline/db/query";
import { type SQL, sql } from "drizzle-orm";
import type { Actor } from "../access/actor";
import { recordAudit } from "../audit/record-audit";
import { enqueue } from "../scoring/enqueue";

/** Voids the standing records that meet a condition, with their evidence, and queues the rescoring. */
export async function voidRecords(tx: Database, actor: Actor, condition: SQL): Promise<void> {
  const voided = await select<{ id: string; teacherId: number }>(
    tx,
    sql`with voided as (update records set voided_at = now() where ${condition} and voided_at is null returning id, teacher_id, day),
        answers as (
          update evidence set voided_at = now() from voided
          where evidence.teacher_id = voided.teacher_id and evidence.day = voided.day and record_id = voided.id)
        select id, teacher_id as "teacherId" from voided`,
  );
  for (const { id, teacherId } of voided) {
    await enqueue(tx, "live", [{ teacherId, fromDay: null }]);
    await recordAudit(tx, actor, "record.void", { subjectId: teacherId, detail: { recordId: id } });
  }
}
