import { SUBMISSION_LIMITS } from "@teachline/domain/assessment";
import type { z } from "zod";
import type { Person } from "../access/actor";
import { submissionsReviewableBy } from "../access/submissions";
import type { Context } from "../context";
import { freeText } from "../inputs";
import { remind } from "../reminder/remind";
import { changeSubmission, lockSubmission, reminderOf, requireWaiting, submissionIdInput } from "./find-submission";

export const returnSubmissionInput = submissionIdInput.extend({ reason: freeText(SUBMISSION_LIMITS.textChars).min(1) });

/** Sends it back with a reason and no evidence. The teacher may submit it again. */
export async function returnSubmission(
  context: Context,
  actor: Person,
  { id, reason }: z.infer<typeof returnSubmissionInput>,
): Promise<void> {
  await context.db.transaction(async (tx) => {
    const submission = await lockSubmission(tx, id, submissionsReviewableBy(actor));
    if (submission.reviewerId === actor.id && submission.returnReason === reason) return;
    requireWaiting(submission);
    await changeSubmission(tx, actor, submission, "submission.return", {
      status: "returned",
      reviewerId: actor.id,
      returnReason: reason,
      decidedAt: context.now(),
    });
    const { title, teacherId } = submission;
    const text = { en: `“${title}” was returned to you, with a reason.`, zh: `“${title}”已退回，请查看理由。` };
    await remind(tx, [reminderOf(submission, teacherId, text)]);
  });
}
