import type { Mapping, Question } from "@teachline/domain/import-plan";
import type { ReadOptions } from "../read-options";
import type { Table, TableOptions } from "../table/table";

export type SurveyKind = "questionnaire" | "feedback" | "scores";

export type Ask = Omit<Question, "value" | "needed"> & { value?: string | null };

/** The user's choices, and the ways to ask for more. */
export type SurveySession = {
  mapping: Mapping;
  options: ReadOptions;
  /** Stops the reading unless each question has an answer or a default. */
  askAll(questions: Ask[]): string[];
  offer(question: Ask): string | null;
  /** Makes this the table that the preview shows. */
  adopt(open: (options: TableOptions) => Table<string>): Table<string>;
};

/** Asks whichever of the questions there are, and gives the answers under the same names. */
export function askEach<Name extends string>(
  session: SurveySession,
  questions: Record<Name, Omit<Ask, "name"> | false>,
): Partial<Record<Name, string>> {
  const asks = Object.entries<Omit<Ask, "name"> | false>(questions).flatMap(([name, ask]) =>
    ask ? { ...ask, name } : [],
  );
  const answers = session.askAll(asks);
  return Object.fromEntries(asks.map(({ name }, at) => [name, answers[at]])) as Partial<Record<Name, string>>;
}
