import { describePaths, type PathCases } from "@teachline/stats/qca/describe-path";
import { writeTerm } from "@teachline/stats/qca/fit";
import type { Robustness } from "@teachline/stats/qca/robustness";
import {
  type Analysis,
  type IntermediateModel,
  type Model,
  type NecessityFit,
  type QcaInput,
  SOLUTIONS,
  type Solution,
} from "@teachline/stats/qca/types";

export type Report = { input: QcaInput; analysis: Analysis; notes: string[]; robustness?: Robustness };

const OUT = { positive: 1, negative: 0, remainder: null };

/** For the outcome that is explained. */
export function necessityRows({ necessity, negated }: Analysis): (NecessityFit & { condition: string })[] {
  return necessity.map((row) => ({ condition: writeTerm([row]), ...(negated ? row.forNegation : row.forOutcome) }));
}

/** Scripts depend on these names. */
export function toJson({ input, analysis, notes, robustness }: Report): object {
  const names = (cases: number[]): string[] => cases.map((index) => analysis.cases[index] as string);
  const terms = SOLUTIONS.flatMap((name) => analysis[name].models.flatMap((model: Model) => model.terms));
  const distinct = [...new Map(terms.map((term) => [term.term, term])).values()];
  return {
    outcome: analysis.outcome.name,
    conditions: analysis.conditions.map(({ name }) => name),
    cut_offs: analysis.cutOffs,
    anchors: Object.fromEntries([input.outcome, ...input.conditions].map(({ name, anchors }) => [name, anchors])),
    notes,
    necessity: necessityRows(analysis),
    truth_table: analysis.truthTable.map(({ configuration, cases, consistency, pri, status }) => ({
      configuration,
      n: cases.length,
      consistency,
      pri,
      out: OUT[status],
      cases: names(cases),
    })),
    ...Object.fromEntries(SOLUTIONS.map((name) => [name, solutionJson(analysis[name])])),
    cases_by_term: Object.fromEntries(
      distinct.map((term) => {
        const [{ typical, deviant }] = describePaths(analysis, { terms: [term] }).paths as [PathCases];
        return [term.term, { typical: names(typical), deviant: names(deviant) }];
      }),
    ),
    robustness: robustness && robustnessJson(robustness),
  };
}

function solutionJson({ status, limit, models, unproven }: Solution): object {
  return { status, limit, models: models.map(modelJson), unproven: unproven && modelJson(unproven) };
}

function modelJson(model: Model | IntermediateModel): object {
  return {
    terms: model.terms.map((term) => ({
      term: term.term,
      consistency: term.consistency,
      pri: term.pri,
      raw_coverage: term.rawCoverage,
      unique_coverage: term.uniqueCoverage,
      core: "core" in term ? term.core : undefined,
    })),
    consistency: model.consistency,
    pri: model.pri,
    coverage: model.coverage,
    source: "source" in model ? model.source : undefined,
  };
}

function robustnessJson({ trials, stable }: Robustness): object {
  return {
    stable: Object.fromEntries(Object.entries(stable).map(([name, { above, upTo }]) => [name, { above, up_to: upTo }])),
    trials: trials.map((trial) => ({
      moved: trial.moved,
      cut_offs: trial.cutOffs,
      positive_rows: trial.positiveRows,
      verdict: trial.verdict,
      ...("model" in trial && {
        overlap: trial.overlap,
        paths: trial.paths,
        list_complete: trial.isListComplete,
        model: modelJson(trial.model),
      }),
    })),
  };
}
