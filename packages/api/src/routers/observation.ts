import {
  agreementInput,
  readAgreement,
  readOwnAgreement,
} from "@teachline/services/observation/agreement/read-agreement";
import { assignObservations } from "@teachline/services/observation/assignment/assign-observations";
import {
  cancelAssignment,
  cancelAssignmentInput,
  reassignInput,
  reassignObservation,
} from "@teachline/services/observation/assignment/change-assignment";
import { planInput } from "@teachline/services/observation/assignment/draw-up-plan";
import { assignmentsInput, listAssignments } from "@teachline/services/observation/assignment/list-assignments";
import { listObservers } from "@teachline/services/observation/assignment/list-observers";
import { listOwnAssignments } from "@teachline/services/observation/assignment/list-own-assignments";
import { listObserversProgress, listTeachersProgress } from "@teachline/services/observation/assignment/list-progress";
import { previewAssignments } from "@teachline/services/observation/assignment/preview-assignments";
import { readProgress } from "@teachline/services/observation/assignment/read-progress";
import { remindUnitObservers } from "@teachline/services/observation/assignment/remind-overdue";
import { scopeInput } from "@teachline/services/observation/assignment/scope";
import {
  findTeachersToObserve,
  teachersToObserveInput,
} from "@teachline/services/observation/find-teachers-to-observe";
import {
  listOwnObservations,
  listReceivedObservations,
  listUnitObservations,
  observationPageInput,
  unitObservationsInput,
} from "@teachline/services/observation/list-observations";
import { observationIdInput, readObservation } from "@teachline/services/observation/read-observation";
import { observationInput, recordObservation } from "@teachline/services/observation/record-observation";
import { replyInput, replyToObservation } from "@teachline/services/observation/reply-to-observation";
import { withdrawObservation, withdrawObservationInput } from "@teachline/services/observation/withdraw-observation";
import { router, signedIn } from "../trpc";

export const observation = router({
  teachers: signedIn
    .input(teachersToObserveInput)
    .query(({ ctx, input }) => findTeachersToObserve(ctx.services, ctx.actor, input)),
  record: signedIn
    .input(observationInput)
    .mutation(({ ctx, input }) => recordObservation(ctx.services, ctx.actor, input)),
  withdraw: signedIn
    .input(withdrawObservationInput)
    .mutation(({ ctx, input }) => withdrawObservation(ctx.services, ctx.actor, input)),
  read: signedIn.input(observationIdInput).query(({ ctx, input }) => readObservation(ctx.services, ctx.actor, input)),
  reply: signedIn.input(replyInput).mutation(({ ctx, input }) => replyToObservation(ctx.services, ctx.actor, input)),
  mine: signedIn
    .input(observationPageInput)
    .query(({ ctx, input }) => listOwnObservations(ctx.services, ctx.actor, input)),
  received: signedIn
    .input(observationPageInput)
    .query(({ ctx, input }) => listReceivedObservations(ctx.services, ctx.actor, input)),
  ofUnit: signedIn
    .input(unitObservationsInput)
    .query(({ ctx, input }) => listUnitObservations(ctx.services, ctx.actor, input)),
  toScore: signedIn.query(({ ctx }) => listOwnAssignments(ctx.services, ctx.actor)),
  observers: signedIn.input(scopeInput).query(({ ctx, input }) => listObservers(ctx.services, ctx.actor, input)),
  // It stores nothing, but its list of observers can outgrow an address.
  preview: signedIn.input(planInput).mutation(({ ctx, input }) => previewAssignments(ctx.services, ctx.actor, input)),
  assign: signedIn.input(planInput).mutation(({ ctx, input }) => assignObservations(ctx.services, ctx.actor, input)),
  assignments: signedIn
    .input(assignmentsInput)
    .query(({ ctx, input }) => listAssignments(ctx.services, ctx.actor, input)),
  progress: signedIn.input(scopeInput).query(({ ctx, input }) => readProgress(ctx.services, ctx.actor, input)),
  teachersProgress: signedIn
    .input(unitObservationsInput)
    .query(({ ctx, input }) => listTeachersProgress(ctx.services, ctx.actor, input)),
  observersProgress: signedIn
    .input(unitObservationsInput)
    .query(({ ctx, input }) => listObserversProgress(ctx.services, ctx.actor, input)),
  reassign: signedIn
    .input(reassignInput)
    .mutation(({ ctx, input }) => reassignObservation(ctx.services, ctx.actor, input)),
  cancel: signedIn
    .input(cancelAssignmentInput)
    .mutation(({ ctx, input }) => cancelAssignment(ctx.services, ctx.actor, input)),
  remind: signedIn.input(scopeInput).mutation(({ ctx, input }) => remindUnitObservers(ctx.services, ctx.actor, input)),
  agreement: signedIn.input(agreementInput).query(({ ctx, input }) => readAgreement(ctx.services, ctx.actor, input)),
  ownAgreement: signedIn.query(({ ctx }) => readOwnAgreement(ctx.services, ctx.actor)),
});
