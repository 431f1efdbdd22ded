import { checkClosing, closeTermInput } from "@teachline/services/report/check-closing";
import { closeTerm } from "@teachline/services/report/close-term";
import { listReportTeachers, reportTeachersInput } from "@teachline/services/report/list-report-teachers";
import { cohortReportInput, readCohortReport } from "@teachline/services/report/read-cohort-report";
import { readTeacherReport, teacherReportInput } from "@teachline/services/report/read-teacher-report";
import { listReportTerms } from "@teachline/services/report/report-term";
import { router, signedIn } from "../trpc";

export const report = router({
  terms: signedIn.query(({ ctx }) => listReportTerms(ctx.services, ctx.actor)),
  teachers: signedIn
    .input(reportTeachersInput)
    .query(({ ctx, input }) => listReportTeachers(ctx.services, ctx.actor, input)),
  teacher: signedIn
    .input(teacherReportInput)
    .query(({ ctx, input }) => readTeacherReport(ctx.services, ctx.actor, input)),
  cohort: signedIn.input(cohortReportInput).query(({ ctx, input }) => readCohortReport(ctx.services, ctx.actor, input)),
  checkClosing: signedIn.input(closeTermInput).query(({ ctx, input }) => checkClosing(ctx.services, ctx.actor, input)),
  closeTerm: signedIn.input(closeTermInput).mutation(({ ctx, input }) => closeTerm(ctx.services, ctx.actor, input)),
});
