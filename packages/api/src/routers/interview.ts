import { requireRole } from "@teachline/services/access/actor";
import { confirmInterview, confirmInterviewInput } from "@teachline/services/interview/confirm-interview";
import { countInterviewMentions } from "@teachline/services/interview/count-interview-mentions";
import { interviewIdInput } from "@teachline/services/interview/find-interview";
import { listInterviews, listInterviewsInput } from "@teachline/services/interview/list-interviews";
import { readInterview } from "@teachline/services/interview/read-interview";
import { readNotesFile } from "@teachline/services/interview/read-notes-file";
import { saveInterview, saveInterviewInput } from "@teachline/services/interview/save-interview";
import { shareInterview, shareInterviewInput } from "@teachline/services/interview/share-interview";
import { withdrawInterview } from "@teachline/services/interview/withdraw-interview";
import { z } from "zod";
import { router, signedIn } from "../trpc";

const upload = z
  .instanceof(FormData)
  .transform((form): unknown => form.get("file"))
  .pipe(z.file());

export const interview = router({
  list: signedIn.input(listInterviewsInput).query(({ ctx, input }) => listInterviews(ctx.services, ctx.actor, input)),
  read: signedIn.input(interviewIdInput).query(({ ctx, input }) => readInterview(ctx.services, ctx.actor, input)),
  mentions: signedIn.query(({ ctx }) => countInterviewMentions(ctx.services, ctx.actor)),
  readFile: signedIn
    // Before the input, so that nobody else can make the server hold a large file.
    .use(({ ctx, next }) => {
      requireRole(ctx.actor, "observer");
      return next();
    })
    .input(upload)
    .mutation(async ({ ctx, input }) => readNotesFile(ctx.actor, new Uint8Array(await (input as File).arrayBuffer()))),
  save: signedIn.input(saveInterviewInput).mutation(({ ctx, input }) => saveInterview(ctx.services, ctx.actor, input)),
  confirm: signedIn
    .input(confirmInterviewInput)
    .mutation(({ ctx, input }) => confirmInterview(ctx.services, ctx.actor, input)),
  withdraw: signedIn
    .input(interviewIdInput)
    .mutation(({ ctx, input }) => withdrawInterview(ctx.services, ctx.actor, input)),
  share: signedIn
    .input(shareInterviewInput)
    .mutation(({ ctx, input }) => shareInterview(ctx.services, ctx.actor, input)),
});
