import { appointModerator, dismissModerator, moderatorInput } from "@teachline/services/moderation/appoint-moderator";
import { checkTagger } from "@teachline/services/moderation/check-tagger";
import { confirmMasks, confirmMasksInput } from "@teachline/services/moderation/confirm-masks";
import { decideComment, decideCommentInput } from "@teachline/services/moderation/decide-comment";
import { listComments, listCommentsInput } from "@teachline/services/moderation/list-comments";
import { listModerators } from "@teachline/services/moderation/list-moderators";
import { readQueue } from "@teachline/services/moderation/read-queue";
import { releaseUnflagged, releaseUnflaggedInput } from "@teachline/services/moderation/release-unflagged";
import { router, signedIn } from "../trpc";

export const moderation = router({
  queue: signedIn.query(({ ctx }) => readQueue(ctx.services, ctx.actor)),
  comments: signedIn.input(listCommentsInput).query(({ ctx, input }) => listComments(ctx.services, ctx.actor, input)),
  decide: signedIn
    .input(decideCommentInput)
    .mutation(({ ctx, input }) => decideComment(ctx.services, ctx.actor, input)),
  confirmMasks: signedIn
    .input(confirmMasksInput)
    .mutation(({ ctx, input }) => confirmMasks(ctx.services, ctx.actor, input)),
  tagger: signedIn.query(({ ctx }) => checkTagger(ctx.services, ctx.actor, ctx.inference)),
  releaseUnflagged: signedIn
    .input(releaseUnflaggedInput)
    .mutation(({ ctx, input }) => releaseUnflagged(ctx.services, ctx.actor, input)),
  moderators: signedIn.query(({ ctx }) => listModerators(ctx.services, ctx.actor)),
  appoint: signedIn
    .input(moderatorInput)
    .mutation(({ ctx, input }) => appointModerator(ctx.services, ctx.actor, input)),
  dismiss: signedIn
    .input(moderatorInput)
    .mutation(({ ctx, input }) => dismissModerator(ctx.services, ctx.actor, input)),
});
