import { trainingEnrolments } from "@teachline/db/schema/training";
import type { Day } from "@teachline/domain/calendar";
import { Refusal } from "@teachline/domain/refusal";
import { and, eq, ne, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import type { Actor } from "../access/actor";
import { ownTeacherId } from "../access/training";
import { recordAudit } from "../audit/record-audit";
import type { Context } from "../context";
import { id } from "../inputs";
import { readSettings } from "../installation/read-settings";
import { findEntry, findRun, lockRun, noSuchTraining, refuseArchived } from "./catalogue";
import { levelsShown } from "./shown-levels";
import { readBaselines, resourceSubject, takeSeats } from "./take-seats";

/** Also accepts an invitation. */
export async function enrol(context: Context, actor: Actor, { runId }: { runId: number }): Promise<void> {
  const teacherId = ownTeacherId(actor);
  const { today } = await readSettings(context);
  const baselines = await readBaselines(context, [teacherId], await findRun(context.db, runId), today);
  await context.db.transaction(async (tx) => {
    const run = await lockRun(tx, runId);
    refuseArchived(await findEntry(tx, run.entryId));
    if (run.startsOn < today) {
      throw new Refusal("conflict", {
        en: "This run has started. Your head can still add you.",
        zh: "该班次已开始，可请负责人为您补报。",
      });
    }
    const seated = await takeSeats(tx, run, [teacherId], baselines);
    if (seated.length > 0) await recordAudit(tx, actor, "training.enrol", { subjectId: teacherId, detail: { runId } });
  });
}

export const studyInput = z.object({ entryId: id, done: z.boolean() });

/** Starts or completes a self-study resource. Its hours count once, and it gives no evidence of competence. */
export async function study(
  context: Context,
  actor: Actor,
  { entryId, done }: z.infer<typeof studyInput>,
): Promise<void> {
  const teacherId = ownTeacherId(actor);
  const { today } = await readSettings(context);
  const entry = await findEntry(context.db, entryId);
  if (entry.kind !== "resource") {
    throw new Refusal("invalid", {
      en: "A course is completed by attending one of its runs.",
      zh: "课程须参加班次后才能完成。",
    });
  }
  const shown = (await levelsShown(context, [teacherId], today)).get(teacherId);
  const subject = resourceSubject(entryId);
  await context.db.transaction(async (tx) => {
    const started = await tx
      .insert(trainingEnrolments)
      .values({ teacherId, subject, entryId, status: "enrolled", enrolledOn: today, levels: {}, ...shown })
      .onConflictDoNothing();
    if (started.rowCount) refuseArchived(entry);
    if (done) {
      await tx
        .update(trainingEnrolments)
        .set({ status: "completed", completedOn: today, hours: entry.hours })
        .where(
          and(
            eq(trainingEnrolments.teacherId, teacherId),
            eq(trainingEnrolments.subject, subject),
            ne(trainingEnrolments.status, "completed"),
          ),
        );
    }
    await recordAudit(tx, actor, "training.study", { subjectId: teacherId, detail: { entryId, done } });
  });
}

/** Declines an invitation, gives up a seat before the run ends, or takes a resource off the teacher's record. */
export async function withdraw(context: Context, actor: Actor, input: { id: number }): Promise<void> {
  const teacherId = ownTeacherId(actor);
  const { today } = await readSettings(context);
  const own = and(eq(trainingEnrolments.id, input.id), eq(trainingEnrolments.teacherId, teacherId));
  await context.db.transaction(async (tx) => {
    const [place] = await tx
      .select({ subject: trainingEnrolments.subject })
      .from(trainingEnrolments)
      .where(own)
      .for("update");
    if (!place) throw noSuchTraining();
    const { rowCount } = await tx.delete(trainingEnrolments).where(and(own, mayWithdraw(today)));
    if (!rowCount) {
      throw new Refusal("conflict", {
        en: "This training is over. Ask your head or an administrator to correct its record.",
        zh: "这项培训已结束。如需更正记录，请联系负责人或管理员。",
      });
    }
    await recordAudit(tx, actor, "training.withdraw", { subjectId: teacherId, detail: place });
  });
}

/** A condition on a row of `training_enrolments`. */
export function mayWithdraw(today: Day): SQL {
  return sql`(status = 'invited' or (run_id is null and training_enrolments.entry_id is not null)
    or (status = 'enrolled' and exists (select from training_runs own where own.id = run_id and own.ends_on >= ${today})))`;
}
