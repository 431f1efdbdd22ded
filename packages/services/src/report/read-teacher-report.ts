import { frameworkById } from "@teachline/domain/frameworks";
import { sql } from "drizzle-orm";
import type { z } from "zod";
import type { Actor } from "../access/actor";
import { findVisibleTeacher, type VisibleTeacher } from "../access/visibility";
import type { Context } from "../context";
import { id } from "../inputs";
import { loadTeacherReports, type TeacherInTerm } from "./load-teacher-reports";
import { type ReportHeading, reportHeading, reportInput } from "./report-heading";
import { findReportTerm } from "./report-term";

export const teacherReportInput = reportInput.extend({ teacherId: id });

export type TeacherReport = ReportHeading & VisibleTeacher & TeacherInTerm;

/** Whoever may see the teacher today may read it, and nobody else, whatever was so during the term. */
export async function readTeacherReport(
  context: Context,
  actor: Actor,
  input: z.infer<typeof teacherReportInput>,
): Promise<TeacherReport> {
  const teacher = await findVisibleTeacher(context.db, actor, input.teacherId);
  const term = await findReportTerm(context, input.term);
  const heading = await reportHeading(context, term, sql`teacher_id = ${teacher.id}`);
  const reports = await loadTeacherReports(
    context,
    actor,
    term,
    [teacher.id],
    frameworkById(input.framework).dimensions,
  );
  return { ...heading, ...teacher, ...(reports.get(teacher.id) as TeacherInTerm) };
}
