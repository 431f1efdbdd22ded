import { records } from "@teachline/db/schema/evidence";
import { interviews } from "@teachline/db/schema/interviews";
import { eq } from "drizzle-orm";
import type { z } from "zod";
import { type Person, requireRole } from "../access/actor";
import { interviewsBy } from "../access/interviews";
import { recordAudit } from "../audit/record-audit";
import type { Context } from "../context";
import { voidRecords } from "../evidence/void-records";
import { remind } from "../reminder/remind";
import { announceInterview, type interviewIdInput, lockInterview } from "./find-interview";

/** Voids the ratings, and erases the notes: they may have been saved under the wrong teacher's name. */
export async function withdrawInterview(
  context: Context,
  actor: Person,
  { id }: z.infer<typeof interviewIdInput>,
): Promise<void> {
  requireRole(actor, "observer");
  await context.db.transaction(async (tx) => {
    const interview = await lockInterview(tx, id, interviewsBy(actor));
    if (interview.withdrawnAt) return;
    if (interview.recordId) await voidRecords(tx, actor, eq(records.id, interview.recordId));
    const erased = { answers: {}, notes: "", terms: [], suggestions: [], mentions: [], shared: false };
    await tx
      .update(interviews)
      .set({ ...erased, withdrawnAt: context.now() })
      .where(eq(interviews.id, id));
    await recordAudit(tx, actor, "interview.withdraw", { subjectId: interview.teacherId, detail: { interviewId: id } });
    const text = {
      en: `The interview of ${interview.day} was withdrawn. Its notes are erased, and it does not count.`,
      zh: `${interview.day} 的访谈已撤回，记录已删除，不计入证据。`,
    };
    await remind(tx, [{ personId: interview.teacherId, text, path: "/interviews" }]);
    await announceInterview(tx, interview);
  });
  context.wakeScoring();
}
