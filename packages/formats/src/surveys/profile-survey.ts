import type { Ignored } from "@teachline/domain/import-plan";
import type { Cells } from "../table/column";
import type { Survey, SurveyColumn } from "./find-survey";
import { surveyTable } from "./survey-table";

/** Enough for every point of a slider from 0 to 100, with its halves. */
const MAX_DISTINCT = 250;

export type Profile = {
  responses: number;
  ignored: Ignored[];
  /** A column's distinct answers, up to `MAX_DISTINCT`. Empty for a private column. */
  valuesOf(column: SurveyColumn): string[];
};

/** The cleaned cell, or nothing where the tool has written its mark for no answer. */
export function answerIn({ tool }: Survey, { column }: SurveyColumn, cells: Cells): string {
  const text = column.peek(cells);
  return tool.noAnswer?.test(text) ? "" : text;
}

/** Walks the responses once, to learn what must be asked before any is read. */
export async function profileSurvey(survey: Survey): Promise<Profile> {
  const values = new Map(
    survey.columns.filter(({ role }) => role !== "private").map((one) => [one, new Set<string>()]),
  );
  // Any named column lets the table tell a repeat of the header from a response.
  const named = survey.columns.filter(({ text }) => text).slice(0, 3);
  const fields = named.map((column) => ({ id: column.label, label: { en: "", zh: "" }, column }));
  const table = surveyTable(survey, fields, { skipAbove: true });
  let responses = 0;
  const parse = (cells: Cells): null => {
    const reason = survey.leftOut?.(cells);
    if (reason) return table.ignore(reason);
    responses++;
    for (const [column, seen] of values) {
      const text = seen.size < MAX_DISTINCT && answerIn(survey, column, cells);
      if (text) seen.add(text);
    }
    return null;
  };
  for await (const { problems } of table.batches({ parse })) responses += problems.length;
  return { responses, ignored: table.ignored, valuesOf: (column) => [...(values.get(column) ?? [])] };
}
