import type { Outputs } from "@/api/trpc";

export type ReportTerm = Outputs["report"]["terms"][number];
export type TeacherReportData = Outputs["report"]["teacher"];
export type CohortReportData = Outputs["report"]["cohort"];
export type Report = TeacherReportData | CohortReportData;
export type Restatement = Report["restatements"][number];
