import type { Localized } from "@teachline/domain/locale";
import type { Analysis, Anchors, Checked, Necessity } from "@teachline/stats/qca/types";
import type { Actor } from "../access/actor";
import type { Context } from "../context";
import { wordNotes } from "../qca/word-notes";
import { orRefuse, wordProblem } from "../qca/word-problems";
import { keepResult, knownResult } from "./known-results";
import { openQuestion, type QuestionInput } from "./pose-question";
import { searches } from "./runner/lanes";

/** Without an analysis, `notes` say why. With one they hold its warnings, and name each search that was cut short. */
export type Side = { analysis: Analysis | null; notes: Localized[] };

export type ResultView = {
  /** By column. Null for one that held memberships already. */
  anchors: Record<string, Anchors | null>;
  necessity: Necessity[];
  present: Side;
  absent: Side;
};

export async function readResult(
  context: Context,
  actor: Actor,
  asked: QuestionInput,
  signal?: AbortSignal,
): Promise<ResultView> {
  const { stored, input, nameOf } = await openQuestion(context, actor, asked);
  const known = knownResult(context, stored, asked.settings);
  const solved = known ?? orRefuse(await searches.run("solve", input, actor, signal), nameOf);
  if (!known) await keepResult(context, stored, asked.settings, solved);
  const sideOf = (checked: Checked<Analysis>): Side =>
    checked.ok
      ? { analysis: checked.value, notes: wordNotes(checked.value, nameOf) }
      : { analysis: null, notes: checked.problems.map((problem) => wordProblem(problem, nameOf)) };
  return {
    anchors: Object.fromEntries(
      [input.outcome, ...input.conditions].map(({ name, anchors }) => [name, anchors ?? null]),
    ),
    necessity: solved.necessity,
    present: sideOf(solved.present),
    absent: sideOf(solved.absent),
  };
}
