import { records } from "@teachline/db/schema/evidence";
import { Refusal } from "@teachline/domain/refusal";
import { eq } from "drizzle-orm";
import type { z } from "zod";
import type { Person } from "../access/actor";
import { submissionsReviewableBy } from "../access/submissions";
import type { Context } from "../context";
import { formId } from "../evidence/filled-form";
import { voidRecords } from "../evidence/void-records";
import { remind } from "../reminder/remind";
import { changeSubmission, lockSubmission, reminderOf, submissionIdInput } from "./find-submission";

export const withdrawReviewInput = submissionIdInput.extend({ reviewId: formId });

/** A reviewer voids a review of their own, and the submission waits again. */
export async function withdrawReview(
  context: Context,
  actor: Person,
  { id, reviewId }: z.infer<typeof withdrawReviewInput>,
): Promise<void> {
  await context.db.transaction(async (tx) => {
    const submission = await lockSubmission(tx, id, submissionsReviewableBy(actor));
    if (submission.recordId !== reviewId) return;
    if (submission.reviewerId !== actor.id) {
      throw new Refusal("forbidden", {
        en: "Only its reviewer can withdraw a review.",
        zh: "只有评审人本人可以撤回评审。",
      });
    }
    await voidRecords(tx, actor, eq(records.id, reviewId));
    await changeSubmission(tx, actor, submission, "submission.withdraw-review", {
      status: "waiting",
      reviewerId: null,
      recordId: null,
      decidedAt: null,
    });
    const { title, teacherId } = submission;
    const text = {
      en: `The review of “${title}” was withdrawn and no longer counts. It is waiting for review again.`,
      zh: `“${title}”的评审已撤回，不再计入证据，材料重新等待评审。`,
    };
    await remind(tx, [reminderOf(submission, teacherId, text)]);
  });
  context.wakeScoring();
}
