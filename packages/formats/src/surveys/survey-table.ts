import type { Localized } from "@teachline/domain/locale";
import { Table, type TableOptions } from "../table/table";
import type { Survey, SurveyColumn } from "./find-survey";

/** Something to be read from a column, which the user may change. */
export type SurveyField = { id: string; label: Localized; column: SurveyColumn | undefined };

/** The rows under a survey's header. */
export function surveyTable(survey: Survey, fields: SurveyField[], options: TableOptions = {}): Table<string> {
  const { tool, sheet, row, lastRow, written, knownBy, columns } = survey;
  const layout = {
    title: tool.name,
    required: {},
    optional: Object.fromEntries(fields.map(({ id }) => [id, ""])),
    labels: Object.fromEntries(fields.map(({ id, label }) => [id, label])),
  };
  const positions = new Map(fields.flatMap(({ id, column }) => (column ? [[id, column.column.position]] : [])));
  const labels = columns.map(({ label }) => label);
  // LimeSurvey leaves the heading of a question without wording empty.
  const headings = written.map((heading, at) => heading || (tool.id === "limesurvey" && labels[at]) || "");
  const dropped = columns.filter(({ role }) => role === "private").map(({ column }) => column.position);
  return new Table(
    { layout, sheet, row, headings, labels, knownBy, positions, missing: [] },
    { ...options, subheaderRows: lastRow - row, dropped },
  );
}
