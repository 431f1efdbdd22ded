import { isDeepStrictEqual } from "node:util";
import type { Database } from "@teachline/db/connect";
import { lock } from "@teachline/db/locks";
import { submissionFiles, submissions } from "@teachline/db/schema/assessments";
import { SUBMISSION_LIMITS } from "@teachline/domain/assessment";
import { Refusal } from "@teachline/domain/refusal";
import { and, eq, inArray } from "drizzle-orm";
import { type Person, requireRole } from "../access/actor";
import { recordAudit } from "../audit/record-audit";
import type { Context } from "../context";
import { editedSinceSaved } from "../evidence/save-records";
import { readSettings } from "../installation/read-settings";
import { remind } from "../reminder/remind";
import { checkProof, type Proof, type ProofInput } from "./check-proof";
import { announceSubmission, loadOverseers, reminderOf } from "./find-submission";

/** Puts a teacher's courseware, link or certificate in the queue, and tells the nearest head. */
export async function submitProof(context: Context, actor: Person, input: ProofInput): Promise<{ id: string }> {
  requireRole(actor, "teacher");
  const { id } = input;
  const teacherId = actor.id;
  const { proof, content } = await checkProof(input, (await readSettings(context)).today);
  await context.db.transaction(async (tx) => {
    await lock(tx, "assessments", [teacherId]);
    const [stored] = await tx.select().from(submissions).where(eq(submissions.id, id));
    if (stored) {
      if (isDeepStrictEqual(stored, { ...stored, ...proof, teacherId })) return;
      throw editedSinceSaved();
    }
    await requireRoomFor(tx, teacherId, proof);
    await tx.insert(submissions).values({ id, teacherId, ...proof, createdAt: context.now() });
    if (content) await tx.insert(submissionFiles).values({ submissionId: id, content });
    await recordAudit(tx, actor, "submission.submit", { subjectId: teacherId, detail: { submissionId: id } });

    const overseers = await loadOverseers(tx, teacherId);
    const nearest = Math.max(...overseers.map(({ depth }) => depth));
    const text = {
      en: `${actor.name} submitted “${proof.title}” for review.`,
      zh: `${actor.name}提交了“${proof.title}”，等待评审。`,
    };
    await remind(
      tx,
      overseers.filter(({ depth }) => depth === nearest).map((head) => reminderOf({ id }, head.id, text)),
    );
    await announceSubmission(tx, { teacherId, observerId: null });
  });
  return { id };
}

async function requireRoomFor(tx: Database, teacherId: number, { contentHash }: Proof): Promise<void> {
  const standing = await tx
    .select({ title: submissions.title, status: submissions.status, contentHash: submissions.contentHash })
    .from(submissions)
    .where(and(eq(submissions.teacherId, teacherId), inArray(submissions.status, ["waiting", "reviewed"])));
  const same = standing.find((other) => other.contentHash === contentHash);
  if (same) {
    throw new Refusal("invalid", {
      en: `You have already submitted this, as “${same.title}”. One piece of work counts once.`,
      zh: `您已提交过相同的内容（“${same.title}”）。同一份材料只计一次。`,
    });
  }
  const { waiting } = SUBMISSION_LIMITS;
  if (standing.filter(({ status }) => status === "waiting").length >= waiting) {
    throw new Refusal("invalid", {
      en: `You have ${waiting} submissions waiting. Wait for a review, or withdraw one.`,
      zh: `您已有 ${waiting} 份材料在等待评审。请等评审完成，或先撤回一份。`,
    });
  }
}
