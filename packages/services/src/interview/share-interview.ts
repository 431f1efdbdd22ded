import { interviews } from "@teachline/db/schema/interviews";
import { and, eq, isNull } from "drizzle-orm";
import { z } from "zod";
import { type Person, requireRole } from "../access/actor";
import { recordAudit } from "../audit/record-audit";
import type { Context } from "../context";
import { announceInterview, interviewIdInput, lockInterview } from "./find-interview";

export const shareInterviewInput = interviewIdInput.extend({ shared: z.boolean() });

/** The teacher lets their heads and administrators read the notes, or stops them. */
export async function shareInterview(
  { db }: Context,
  actor: Person,
  { id, shared }: z.infer<typeof shareInterviewInput>,
): Promise<void> {
  requireRole(actor, "teacher");
  await db.transaction(async (tx) => {
    const interview = await lockInterview(
      tx,
      id,
      and(eq(interviews.teacherId, actor.id), isNull(interviews.withdrawnAt)),
    );
    if (interview.shared === shared) return;
    await tx.update(interviews).set({ shared }).where(eq(interviews.id, id));
    await recordAudit(tx, actor, "interview.share", { subjectId: actor.id, detail: { interviewId: id, shared } });
    await announceInterview(tx, interview);
  });
}
