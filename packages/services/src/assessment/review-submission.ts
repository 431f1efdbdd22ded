import { records } from "@teachline/db/schema/evidence";
import { SUBMISSION_LIMITS } from "@teachline/domain/assessment";
import { Refusal } from "@teachline/domain/refusal";
import { NO_RUBRIC, reviewForm } from "@teachline/domain/review-form";
import { eq } from "drizzle-orm";
import type { z } from "zod";
import type { Person } from "../access/actor";
import { submissionsReviewableBy } from "../access/submissions";
import type { Context } from "../context";
import { answersInput, fillForm, formId } from "../evidence/filled-form";
import { editedSinceSaved, saveRecords } from "../evidence/save-records";
import { freeText } from "../inputs";
import { readSettings } from "../installation/read-settings";
import { instrumentRef, loadInstrument } from "../instrument/load-instrument";
import { changeSubmission, lockSubmission, reminderOf, requireWaiting, submissionIdInput } from "./find-submission";

/** `answers` follow `reviewForm`. Without a rubric, only the claimed keywords are rated. */
export const reviewSubmissionInput = submissionIdInput.extend({
  reviewId: formId,
  rubric: instrumentRef.nullable(),
  answers: answersInput,
  comment: freeText(SUBMISSION_LIMITS.textChars).default(""),
});

/** Makes a reviewer's ratings evidence, dated today. Of two reviews at once, the second is refused. */
export async function reviewSubmission(
  context: Context,
  actor: Person,
  { id, reviewId, rubric: ref, answers, comment }: z.infer<typeof reviewSubmissionInput>,
): Promise<void> {
  const rubric = ref ? await loadInstrument(context, ref, { kind: "review" }) : NO_RUBRIC;
  const { today } = await readSettings(context);
  await context.db.transaction(async (tx) => {
    const submission = await lockSubmission(tx, id, submissionsReviewableBy(actor));
    const { teacherId, title } = submission;
    const [earlier] = await tx.select({ day: records.day }).from(records).where(eq(records.id, reviewId));
    if (submission.recordId !== reviewId) {
      requireWaiting(submission);
      // A late retry must not bring back a review that has been withdrawn since.
      if (earlier) throw editedSinceSaved();
    }
    const sitting = { id: reviewId, author: actor, teacherId, day: earlier?.day ?? today };
    const form = fillForm({ ...sitting, instrument: reviewForm(rubric, submission), answers, note: comment });
    if (form.ratings.length === 0) {
      throw new Refusal("invalid", {
        en: "Rate at least one row. If none applies, return the submission with a reason.",
        zh: "请至少为一项评分。如果都不适用，请说明理由并退回。",
      });
    }
    const text = { en: `“${title}” has been reviewed.`, zh: `“${title}”已完成评审。` };
    const [saving] = await saveRecords(tx, [form], () => reminderOf(submission, teacherId, text));
    if (saving instanceof Refusal) throw saving;
    if (saving === "repeated") return;
    await changeSubmission(tx, actor, submission, "submission.review", {
      status: "reviewed",
      reviewerId: actor.id,
      recordId: reviewId,
      decidedAt: context.now(),
    });
  });
  context.wakeScoring();
}
