import {
  findTeachersToObserve,
  teachersToObserveInput,
} from "@teachline/services/observation/find-teachers-to-observe";
import { listOwnObservations, ownObservationsInput } from "@teachline/services/observation/list-own-observations";
import { observationInput, recordObservation } from "@teachline/services/observation/record-observation";
import { withdrawObservation, withdrawObservationInput } from "@teachline/services/observation/withdraw-observation";
import { listSelfAssessments } from "@teachline/services/self-assessment/list-self-assessments";
import {
  shareSelfAssessment,
  shareSelfAssessmentInput,
} from "@teachline/services/self-assessment/share-self-assessment";
import { selfAssessmentInput, submitSelfAssessment } from "@teachline/services/self-assessment/submit-self-assessment";
import { router, signedIn } from "../trpc";

export const observation = router({
  teachers: signedIn
    .input(teachersToObserveInput)
    .query(({ ctx, input }) => findTeachersToObserve(ctx.services, ctx.actor, input)),
  record: signedIn
    .input(observationInput)
    .mutation(({ ctx, input }) => recordObservation(ctx.services, ctx.actor, input)),
  mine: signedIn
    .input(ownObservationsInput)
    .query(({ ctx, input }) => listOwnObservations(ctx.services, ctx.actor, input)),
  withdraw: signedIn
    .input(withdrawObservationInput)
    .mutation(({ ctx, input }) => withdrawObservation(ctx.services, ctx.actor, input)),
});

export const selfAssessment = router({
  submit: signedIn
    .input(selfAssessmentInput)
    .mutation(({ ctx, input }) => submitSelfAssessment(ctx.services, ctx.actor, input)),
  mine: signedIn.query(({ ctx }) => listSelfAssessments(ctx.services, ctx.actor)),
  share: signedIn
    .input(shareSelfAssessmentInput)
    .mutation(({ ctx, input }) => shareSelfAssessment(ctx.services, ctx.actor, input)),
});
