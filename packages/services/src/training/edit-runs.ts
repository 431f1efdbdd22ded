import type { Database } from "@teachline/db/connect";
import { only } from "@teachline/db/query";
import { trainingEnrolments, trainingRuns } from "@teachline/db/schema/training";
import { Refusal } from "@teachline/domain/refusal";
import { TRAINING_LIMITS } from "@teachline/domain/training";
import { eq } from "drizzle-orm";
import { z } from "zod";
import { type Actor, requireRole } from "../access/actor";
import { recordAudit } from "../audit/record-audit";
import type { Context } from "../context";
import { day, freeText, id } from "../inputs";
import { findEntry, lockRun, noSuchTraining, refuseArchived } from "./catalogue";
import { creditHours } from "./inputs";
import { tellTeachers } from "./tell-teachers";

export const saveRunInput = z.object({
  id: id.optional(),
  entryId: id,
  startsOn: day,
  endsOn: day,
  seats: z.int().min(1).max(TRAINING_LIMITS.seats),
  hours: creditHours,
  place: freeText(200).default(""),
});

export async function saveRun(
  { db }: Context,
  actor: Actor,
  { id, ...run }: z.infer<typeof saveRunInput>,
): Promise<{ id: number }> {
  requireRole(actor, "administrator");
  if (run.endsOn < run.startsOn)
    throw new Refusal("invalid", { en: "A run cannot end before it starts.", zh: "结束日期不能早于开始日期。" });
  return db.transaction(async (tx) => {
    const entry = await findEntry(tx, run.entryId);
    if (entry.kind !== "course")
      throw new Refusal("invalid", { en: "A self-study resource has no runs.", zh: "自学资源没有班次。" });
    if (id) {
      const before = await lockRun(tx, id);
      if (before.entryId !== entry.id) throw noSuchTraining();
      if (run.seats < before.taken) {
        throw new Refusal("conflict", {
          en: `${before.taken} seats are already taken.`,
          zh: `已有 ${before.taken} 人报名，名额不能少于此数。`,
        });
      }
      const { teacherIds, attended } = await loadPlaces(tx, id);
      const redated = run.startsOn !== before.startsOn || run.endsOn !== before.endsOn;
      if (attended && (redated || run.hours !== before.hours)) throw attendanceRecorded();
      if (redated || run.place !== before.place) await tellTeachers(tx, teacherIds, "moved", entry, run);
    } else refuseArchived(entry);
    const write = id
      ? tx.update(trainingRuns).set(run).where(eq(trainingRuns.id, id))
      : tx.insert(trainingRuns).values(run);
    const saved = only(await write.returning());
    await recordAudit(tx, actor, "training.run.save", { detail: { runId: saved.id } });
    return { id: saved.id };
  });
}

export async function cancelRun({ db }: Context, actor: Actor, { runId }: { runId: number }): Promise<void> {
  requireRole(actor, "administrator");
  await db.transaction(async (tx) => {
    const run = await lockRun(tx, runId);
    const { teacherIds, attended } = await loadPlaces(tx, runId);
    if (attended) throw attendanceRecorded();
    await tellTeachers(tx, teacherIds, "removed", await findEntry(tx, run.entryId), run);
    await tx.delete(trainingRuns).where(eq(trainingRuns.id, runId));
    await recordAudit(tx, actor, "training.run.cancel", { detail: { runId, teacherIds } });
  });
}

async function loadPlaces(tx: Database, runId: number): Promise<{ teacherIds: number[]; attended: boolean }> {
  const { teacherId, status } = trainingEnrolments;
  const places = await tx
    .select({ teacherId, status })
    .from(trainingEnrolments)
    .where(eq(trainingEnrolments.runId, runId));
  return { teacherIds: places.map((one) => one.teacherId), attended: places.some((one) => one.status === "completed") };
}

function attendanceRecorded(): Refusal {
  return new Refusal("conflict", {
    en: "Teachers have hours from this run, so it stays with its dates and hours. Clear their attendance first.",
    zh: "已有教师获得该班次的学时，不能取消或修改其日期与学时。请先清除出勤记录。",
  });
}
