import {
  findTeachersToObserve,
  teachersToObserveInput,
} from "@teachline/services/observation/find-teachers-to-observe";
import { listOwnObservations, ownObservationsInput } from "@teachline/services/observation/list-own-observations";
import { observationInput, recordObservation } from "@teachline/services/observation/record-observation";
import { withdrawObservation, withdrawObservationInput } from "@teachline/services/observation/withdraw-observation";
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
