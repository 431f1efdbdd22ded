import { requireRole } from "@teachline/services/access/actor";
import { proofInput } from "@teachline/services/assessment/check-proof";
import { submissionIdInput } from "@teachline/services/assessment/find-submission";
import { listSubmissions, listSubmissionsInput } from "@teachline/services/assessment/list-submissions";
import { listReviewers, passSubmission, passSubmissionInput } from "@teachline/services/assessment/pass-submission";
import { attemptIdInput } from "@teachline/services/assessment/quiz/attempts";
import { finishAttempt, finishAttemptInput } from "@teachline/services/assessment/quiz/finish-attempt";
import { listQuizzes } from "@teachline/services/assessment/quiz/list-quizzes";
import { readAttempt } from "@teachline/services/assessment/quiz/read-attempt";
import { startAttempt } from "@teachline/services/assessment/quiz/start-attempt";
import { readSubmission } from "@teachline/services/assessment/read-submission";
import { returnSubmission, returnSubmissionInput } from "@teachline/services/assessment/return-submission";
import { reviewSubmission, reviewSubmissionInput } from "@teachline/services/assessment/review-submission";
import { submitProof } from "@teachline/services/assessment/submit-proof";
import { suggestKeywords } from "@teachline/services/assessment/suggest-keywords";
import { withdrawReview, withdrawReviewInput } from "@teachline/services/assessment/withdraw-review";
import { withdrawSubmission } from "@teachline/services/assessment/withdraw-submission";
import { instrumentIdInput } from "@teachline/services/instrument/instrument-versions";
import { z } from "zod";
import { router, signedIn } from "../trpc";

/** The file, and all else as JSON in `details`. */
const upload = z
  .instanceof(FormData)
  .transform((form): unknown => ({ ...JSON.parse(String(form.get("details"))), file: form.get("file") }))
  .pipe(proofInput);

export const assessment = router({
  suggestions: signedIn.query(({ ctx }) => suggestKeywords(ctx.services, ctx.actor)),
  submit: signedIn
    // Before the input, so that nobody else can make the server hold a large file.
    .use(({ ctx, next }) => {
      requireRole(ctx.actor, "teacher");
      return next();
    })
    .input(upload)
    .mutation(({ ctx, input }) => submitProof(ctx.services, ctx.actor, input)),
  list: signedIn.input(listSubmissionsInput).query(({ ctx, input }) => listSubmissions(ctx.services, ctx.actor, input)),
  read: signedIn.input(submissionIdInput).query(({ ctx, input }) => readSubmission(ctx.services, ctx.actor, input)),
  withdraw: signedIn
    .input(submissionIdInput)
    .mutation(({ ctx, input }) => withdrawSubmission(ctx.services, ctx.actor, input)),
  reviewers: signedIn.query(({ ctx }) => listReviewers(ctx.services, ctx.actor)),
  pass: signedIn
    .input(passSubmissionInput)
    .mutation(({ ctx, input }) => passSubmission(ctx.services, ctx.actor, input)),
  review: signedIn
    .input(reviewSubmissionInput)
    .mutation(({ ctx, input }) => reviewSubmission(ctx.services, ctx.actor, input)),
  return: signedIn
    .input(returnSubmissionInput)
    .mutation(({ ctx, input }) => returnSubmission(ctx.services, ctx.actor, input)),
  withdrawReview: signedIn
    .input(withdrawReviewInput)
    .mutation(({ ctx, input }) => withdrawReview(ctx.services, ctx.actor, input)),
});

export const quiz = router({
  list: signedIn.query(({ ctx }) => listQuizzes(ctx.services, ctx.actor)),
  start: signedIn.input(instrumentIdInput).mutation(({ ctx, input }) => startAttempt(ctx.services, ctx.actor, input)),
  read: signedIn.input(attemptIdInput).query(({ ctx, input }) => readAttempt(ctx.services, ctx.actor, input)),
  finish: signedIn
    .input(finishAttemptInput)
    .mutation(({ ctx, input }) => finishAttempt(ctx.services, ctx.actor, input)),
});
