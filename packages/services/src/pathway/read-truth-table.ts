import type { Localized } from "@teachline/domain/locale";
import { opposite } from "@teachline/stats/qca/analyse";
import { emptyTableProblem } from "@teachline/stats/qca/truth-table";
import type { TruthRow } from "@teachline/stats/qca/types";
import { z } from "zod";
import type { Actor } from "../access/actor";
import type { Context } from "../context";
import { wordWarning } from "../qca/word-notes";
import { orRefuse, wordProblem } from "../qca/word-problems";
import { openQuestion, questionInput } from "./pose-question";
import { quickJobs } from "./runner/lanes";

/** `negated` asks about the outcome's absence. */
export const sideInput = questionInput.extend({ negated: z.boolean() });

/** `problem` says that no row passes, and what to do. */
export type TruthTableView = { rows: TruthRow[]; problem: Localized | null; warnings: Localized[] };

export async function readTruthTable(
  context: Context,
  actor: Actor,
  asked: z.infer<typeof sideInput>,
  signal?: AbortSignal,
): Promise<TruthTableView> {
  const { input, nameOf } = await openQuestion(context, actor, asked);
  const side = asked.negated ? opposite(input) : input;
  const table = orRefuse(await quickJobs.run("tabulate", side, actor, signal), nameOf);
  const problem = emptyTableProblem(table);
  return {
    rows: table.truthTable,
    problem: problem ? wordProblem(problem, nameOf) : null,
    warnings: table.warnings.map((warning) => wordWarning(warning, nameOf)),
  };
}
