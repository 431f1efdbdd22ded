import type { Localized } from "@teachline/domain/locale";
import { areOrdered } from "@teachline/stats/qca/calibrate";
import { findProblems, findWarnings, membershipsOf } from "@teachline/stats/qca/check-input";
import type { Anchors, FuzzySet, Problem, Variable, Warning } from "@teachline/stats/qca/types";
import type { Actor } from "../access/actor";
import type { Context } from "../context";
import { wordWarning } from "../qca/word-notes";
import { wordProblem } from "../qca/word-problems";
import { openQuestion, type QuestionInput } from "./pose-question";

export type CalibratedColumn = {
  key: string;
  anchors: Anchors | null;
  /** For each case that is analysed. Null until every case has one from 0 to 1. */
  memberships: number[] | null;
  problems: Localized[];
  warnings: Localized[];
};

/** `problems` are those of no one column. With none there or in a column, the truth table can be made. */
export type CalibrationView = { columns: CalibratedColumn[]; problems: Localized[] };

/** One pass over the values, which is too little to send to another process. */
export async function readCalibration(context: Context, actor: Actor, asked: QuestionInput): Promise<CalibrationView> {
  const { input, nameOf } = await openQuestion(context, actor, asked);
  const variables = [input.outcome, ...input.conditions];
  const problems = findProblems(input);
  const setOf = (variable: Variable): FuzzySet => ({ name: variable.name, memberships: membershipsOf(variable) });
  const warnings =
    problems.length > 0 ? [] : findWarnings(input.cases, setOf(input.outcome), input.conditions.map(setOf));
  const about = <Note extends Problem | Warning>(notes: Note[], key?: string): Note[] =>
    notes.filter((note) => ("column" in note ? note.column : undefined) === key);
  return {
    columns: variables.map((variable) => ({
      key: variable.name,
      anchors: variable.anchors ?? null,
      memberships: soundMemberships(variable),
      problems: about(problems, variable.name).map((problem) => wordProblem(problem, nameOf)),
      warnings: about(warnings, variable.name).map((warning) => wordWarning(warning, nameOf)),
    })),
    problems: about(problems).map((problem) => wordProblem(problem, nameOf)),
  };
}

function soundMemberships(variable: Variable): number[] | null {
  if (variable.values.includes(null) || (variable.anchors && !areOrdered(variable.anchors))) return null;
  const memberships = membershipsOf(variable);
  return memberships.every((value) => value >= 0 && value <= 1) ? memberships : null;
}
