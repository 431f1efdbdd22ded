import { assignTeachers, assignTeachersInput } from "@teachline/services/training/assign-teachers";
import { listAttendees, markAttendance, markAttendanceInput } from "@teachline/services/training/attendance";
import { listCatalogue } from "@teachline/services/training/catalogue";
import {
  archiveEntry,
  archiveEntryInput,
  saveEntry,
  saveEntryInput,
} from "@teachline/services/training/edit-catalogue";
import { cancelRun, saveRun, saveRunInput } from "@teachline/services/training/edit-runs";
import { readEffect, readEffectInput } from "@teachline/services/training/effect/read-effect";
import { enrol, study, studyInput, withdraw } from "@teachline/services/training/enrol";
import { deleteGoal, saveGoal, saveGoalInput } from "@teachline/services/training/goals";
import { byId, byRun, byTeacher } from "@teachline/services/training/inputs";
import { offerMentoring, offerMentoringInput } from "@teachline/services/training/mentors";
import { readAdvice } from "@teachline/services/training/read-advice";
import { readHours, readHoursInput } from "@teachline/services/training/read-hours";
import { readNeeds, readNeedsInput } from "@teachline/services/training/read-needs";
import { readPlan } from "@teachline/services/training/read-plan";
import { router, signedIn } from "../trpc";

export const training = router({
  catalogue: signedIn.query(({ ctx }) => listCatalogue(ctx.services, ctx.actor)),
  advice: signedIn.query(({ ctx }) => readAdvice(ctx.services, ctx.actor)),
  plan: signedIn.input(byTeacher).query(({ ctx, input }) => readPlan(ctx.services, ctx.actor, input)),
  needs: signedIn.input(readNeedsInput).query(({ ctx, input }) => readNeeds(ctx.services, ctx.actor, input)),
  attendees: signedIn.input(byRun).query(({ ctx, input }) => listAttendees(ctx.services, ctx.actor, input)),
  hours: signedIn.input(readHoursInput).query(({ ctx, input }) => readHours(ctx.services, ctx.actor, input)),
  effect: signedIn.input(readEffectInput).query(({ ctx, input }) => readEffect(ctx.services, ctx.actor, input)),
  saveEntry: signedIn.input(saveEntryInput).mutation(({ ctx, input }) => saveEntry(ctx.services, ctx.actor, input)),
  archiveEntry: signedIn
    .input(archiveEntryInput)
    .mutation(({ ctx, input }) => archiveEntry(ctx.services, ctx.actor, input)),
  saveRun: signedIn.input(saveRunInput).mutation(({ ctx, input }) => saveRun(ctx.services, ctx.actor, input)),
  cancelRun: signedIn.input(byRun).mutation(({ ctx, input }) => cancelRun(ctx.services, ctx.actor, input)),
  saveGoal: signedIn.input(saveGoalInput).mutation(({ ctx, input }) => saveGoal(ctx.services, ctx.actor, input)),
  deleteGoal: signedIn.input(byId).mutation(({ ctx, input }) => deleteGoal(ctx.services, ctx.actor, input)),
  offerMentoring: signedIn
    .input(offerMentoringInput)
    .mutation(({ ctx, input }) => offerMentoring(ctx.services, ctx.actor, input)),
  enrol: signedIn.input(byRun).mutation(({ ctx, input }) => enrol(ctx.services, ctx.actor, input)),
  study: signedIn.input(studyInput).mutation(({ ctx, input }) => study(ctx.services, ctx.actor, input)),
  withdraw: signedIn.input(byId).mutation(({ ctx, input }) => withdraw(ctx.services, ctx.actor, input)),
  assign: signedIn
    .input(assignTeachersInput)
    .mutation(({ ctx, input }) => assignTeachers(ctx.services, ctx.actor, input)),
  markAttendance: signedIn
    .input(markAttendanceInput)
    .mutation(({ ctx, input }) => markAttendance(ctx.services, ctx.actor, input)),
});
