import { listRequests, listRequestsInput } from "@teachline/services/self-assessment/list-requests";
import { listSelfAssessments } from "@teachline/services/self-assessment/list-self-assessments";
import {
  shareSelfAssessment,
  shareSelfAssessmentInput,
} from "@teachline/services/self-assessment/share-self-assessment";
import { selfAssessmentInput, submitSelfAssessment } from "@teachline/services/self-assessment/submit-self-assessment";
import { router, signedIn } from "../trpc";

export const selfAssessment = router({
  submit: signedIn
    .input(selfAssessmentInput)
    .mutation(({ ctx, input }) => submitSelfAssessment(ctx.services, ctx.actor, input)),
  requests: signedIn.input(listRequestsInput).query(({ ctx, input }) => listRequests(ctx.services, ctx.actor, input)),
  mine: signedIn.query(({ ctx }) => listSelfAssessments(ctx.services, ctx.actor)),
  share: signedIn
    .input(shareSelfAssessmentInput)
    .mutation(({ ctx, input }) => shareSelfAssessment(ctx.services, ctx.actor, input)),
});
