import { wordStatus } from "@teachline/services/qca/word-notes";
import { describePaths, type PathCases } from "@teachline/stats/qca/describe-path";
import type { Robustness } from "@teachline/stats/qca/robustness";
import {
  type Analysis,
  type IntermediateModel,
  type Model,
  type QcaInput,
  SOLUTIONS,
  type SolutionName,
} from "@teachline/stats/qca/types";
import { necessityRows, type Report } from "./to-json";

const NECESSARY = 0.9;
const MODELS_IN_FULL = 3;
const NAMED_CASES = 6;

const TITLES: Record<SolutionName, string> = {
  complex: "Complex solution: assumes nothing about combinations without cases",
  parsimonious: "Parsimonious solution: assumes whatever makes it shortest",
  intermediate: "Intermediate solution: assumes only what the expectations support",
};

export function toText({ input, analysis, robustness }: Report): string {
  const { outcome, cases, conditions, cutOffs } = analysis;
  const sections = [
    [
      `Paths to ${outcome.name}: ${cases.length} cases, ${conditions.length} conditions`,
      `Cut-offs: consistency ${cutOffs.consistency}, PRI ${cutOffs.pri}, frequency ${cutOffs.frequency}`,
      "A*~B reads: A is present and B is absent. These are associations, and do not show cause.",
      "Consistency is how reliably a path goes with the outcome, and coverage how much of the outcome it accounts for.",
    ],
    anchorLines(input),
    necessityLines(analysis),
    truthTableLines(analysis),
    ...SOLUTIONS.map((name) => solutionLines(analysis, name, input)),
    robustness ? robustnessLines(robustness) : [],
  ];
  return sections.flatMap((lines) => (lines.length > 0 ? lines.join("\n") : [])).join("\n\n");
}

function anchorLines({ outcome, conditions }: QcaInput): string[] {
  const rows = [outcome, ...conditions].flatMap(({ name, anchors }) =>
    anchors ? [[name, anchors.out, anchors.crossover, anchors.in].map(String)] : [],
  );
  return rows.length > 0 ? ["Anchors", ...aligned([["", "fully out", "crossover", "fully in"], ...rows])] : [];
}

function necessityLines(analysis: Analysis): string[] {
  const rows = necessityRows(analysis).map(({ condition, consistency, coverage, relevance }) => [
    condition,
    ...[consistency, coverage, relevance].map(fixed),
    consistency >= NECESSARY ? "<" : "",
  ]);
  return [
    `Necessity: < marks a consistency of ${NECESSARY} or more, which means little if the relevance is low`,
    ...aligned([["", "consistency", "coverage", "relevance"], ...rows]),
  ];
}

function truthTableLines(analysis: Analysis): string[] {
  const passes = { positive: "yes", negative: "no", remainder: "too few" };
  const rows = analysis.truthTable
    .toSorted((a, b) => b.consistency - a.consistency)
    .map((row) => [
      ...row.configuration,
      String(row.cases.length),
      fixed(row.consistency),
      fixed(row.pri),
      passes[row.status],
      named(analysis, row.cases),
    ]);
  const headings = [...analysis.conditions.map(({ name }) => name), "n", "consistency", "PRI", "passes", "cases"];
  return [
    `Truth table: ${rows.length} of ${2 ** analysis.conditions.length} combinations have cases`,
    ...aligned([headings, ...rows]),
  ];
}

function solutionLines(analysis: Analysis, name: SolutionName, { expectations = {} }: QcaInput): string[] {
  const { models, unproven, status } = analysis[name];
  const count = `${models.length}${status === "complete" ? "" : " found"}`;
  const unshown = models.length - MODELS_IN_FULL;
  return [
    TITLES[name],
    name === "intermediate" && Object.keys(expectations).length === 0
      ? "  Without --expect it is the same as the complex solution."
      : "",
    status === "complete" ? "" : `  ${wordStatus(analysis, name)?.en}`,
    ...(unproven ? modelLines(analysis, "Shortest found, NOT proven minimal", unproven) : []),
    ...models
      .slice(0, MODELS_IN_FULL)
      .flatMap((model, index) => modelLines(analysis, `Model ${index + 1} of ${count}`, model)),
    unshown > 0 ? `  --json lists the other ${unshown}.` : "",
  ].filter(Boolean);
}

function modelLines(analysis: Analysis, title: string, model: Model | IntermediateModel): string[] {
  const { paths } = describePaths(analysis, model);
  const rows = model.terms.map((term, index) => {
    const { typical, deviant } = paths[index] as PathCases;
    return [
      term.term,
      ...[term.consistency, term.rawCoverage, term.uniqueCoverage].map(fixed),
      ...("core" in term ? [term.core.join(", ")] : []),
      named(analysis, typical),
      named(analysis, deviant),
    ];
  });
  const core = "source" in model ? ["core"] : [];
  const headings = ["path", "consistency", "raw coverage", "unique", ...core, "typical cases", "deviant cases"];
  return [
    `  ${title}: consistency ${fixed(model.consistency)}, coverage ${fixed(model.coverage)}`,
    ...aligned([headings, ...rows]).map((line) => `  ${line}`),
  ];
}

function robustnessLines({ trials }: Robustness): string[] {
  const verdicts = { same: "the same", changed: "changed", "no-rows": "no row passes", stopped: "search stopped" };
  const rows = trials.map((trial) => [
    `${trial.moved} ${trial.cutOffs[trial.moved]}`,
    String(trial.positiveRows),
    verdicts[trial.verdict],
    ...(trial.verdict === "changed"
      ? [fixed(trial.overlap), trial.model.terms.map(({ term }) => term).join(" + ")]
      : []),
  ]);
  if (rows.length === 0) return [];
  return [
    "The first intermediate model as each cut-off moves",
    ...aligned([["cut-off", "rows passing", "model", "overlap", "closest found"], ...rows]),
  ];
}

function fixed(value: number): string {
  return value.toFixed(3);
}

function named({ cases }: Analysis, indices: number[]): string {
  const names = indices.slice(0, NAMED_CASES).map((index) => cases[index]);
  return names.join(", ") + (indices.length > names.length ? ` and ${indices.length - names.length} more` : "");
}

function aligned(rows: string[][]): string[] {
  // A terminal gives a Chinese character two cells.
  const widthOf = (text = ""): number => text.replace(/[\p{Script=Han}\u3000-\u303f\uff01-\uff60]/gu, "xx").length;
  const widths: number[] = [];
  for (const row of rows) for (const [at, cell] of row.entries()) widths[at] = Math.max(widths[at] ?? 0, widthOf(cell));
  return rows.map((row) =>
    `  ${row.map((cell, at) => cell + " ".repeat((widths[at] ?? 0) - widthOf(cell))).join("  ")}`.trimEnd(),
  );
}
