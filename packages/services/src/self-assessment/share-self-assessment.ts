import { records } from "@teachline/db/schema/evidence";
import { Refusal } from "@teachline/domain/refusal";
import { and, eq } from "drizzle-orm";
import { z } from "zod";
import { type Person, requireRole } from "../access/actor";
import { recordAudit } from "../audit/record-audit";
import type { Context } from "../context";
import { announceScores } from "../live/announce";

export const shareSelfAssessmentInput = z.object({ id: z.uuid(), shared: z.boolean() });

export async function shareSelfAssessment(
  { db }: Context,
  actor: Person,
  input: z.infer<typeof shareSelfAssessmentInput>,
): Promise<void> {
  requireRole(actor, "teacher");
  await db.transaction(async (tx) => {
    const updated = await tx
      .update(records)
      .set({ shared: input.shared })
      .where(and(eq(records.id, input.id), eq(records.teacherId, actor.id), eq(records.source, "self")));
    if (!updated.rowCount)
      throw new Refusal("not-found", { en: "There is no such self-assessment.", zh: "找不到这份自评。" });
    await recordAudit(tx, actor, "self.share", { subjectId: actor.id, detail: input });
    await announceScores(tx, [actor.id]);
  });
}
