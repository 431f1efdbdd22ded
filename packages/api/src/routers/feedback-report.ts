import { countCommentMentions } from "@teachline/services/feedback-report/count-comment-mentions";
import { listFeedbackReports } from "@teachline/services/feedback-report/list-feedback-reports";
import {
  listReleasedComments,
  releasedCommentsInput,
} from "@teachline/services/feedback-report/list-released-comments";
import { feedbackScopeInput } from "@teachline/services/feedback-report/open-scope";
import { readFeedbackReport } from "@teachline/services/feedback-report/read-feedback-report";
import { readRollUp, rollUpInput } from "@teachline/services/feedback-report/roll-up";
import { router, signedIn } from "../trpc";

export const feedbackReport = router({
  list: signedIn.query(({ ctx }) => listFeedbackReports(ctx.services, ctx.actor)),
  read: signedIn
    .input(feedbackScopeInput)
    .query(({ ctx, input }) => readFeedbackReport(ctx.services, ctx.actor, input)),
  rollUp: signedIn.input(rollUpInput).query(({ ctx, input }) => readRollUp(ctx.services, ctx.actor, input)),
  mentions: signedIn
    .input(feedbackScopeInput)
    .query(({ ctx, input }) => countCommentMentions(ctx.services, ctx.actor, input)),
  comments: signedIn
    .input(releasedCommentsInput)
    .query(({ ctx, input }) => listReleasedComments(ctx.services, ctx.actor, input)),
});
