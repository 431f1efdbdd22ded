import type { Outputs } from "@/api/trpc";

export type ReportTerm = Omit<Outputs["report"]["terms"][number], "hasEvidence">;
export type TeacherReportData = Outputs["report"]["teacher"];
export type CohortReportData = Outputs["report"]["cohort"];
export type Report = TeacherReportData | CohortReportData;
export type Restatement = Report["restatements"][number];
