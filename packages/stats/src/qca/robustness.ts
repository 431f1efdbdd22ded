import { pathMemberships, total } from "./fit";
import { type Clock, Deadline } from "./minimise/deadline";
import { limitsOf } from "./settings";
import { solve } from "./solve";
import { statusOf } from "./truth-table";
import type { Analysis, CutOffs, Literal, Model, QcaInput, Solution, SolutionName, Tabulation } from "./types";

const STEPS: Record<keyof CutOffs, number[]> = {
  consistency: [-0.1, -0.05, 0.05, 0.1],
  pri: [-0.1, -0.05, 0.05, 0.1],
  frequency: [-1, 1, 2],
};

/** `narrower` asks for more than the path did, `wider` for less. */
export type PathFate = "same" | "narrower" | "wider" | "gone";

export type Trial = {
  moved: keyof CutOffs;
  cutOffs: CutOffs;
  positiveRows: number;
} & (
  | { verdict: "no-rows" | "stopped" }
  | {
      verdict: "same" | "changed";
      /** Of the listed models, the one most like the original. */
      model: Model;
      /** False if a limit cut the list short, so that a closer model may exist. */
      isListComplete: boolean;
      /** Σmin / Σmax of the cases' memberships in the two models: 1 if they are the same set. */
      overlap: number;
      /** For each of the original's terms. */
      paths: PathFate[];
    }
);

/** The truth table, and so every solution, is the same for any cut-off above `above` and up to `upTo`. Null is no bound. */
export type StableRange = { above: number | null; upTo: number | null };

export type Robustness = { trials: Trial[]; stable: Record<keyof CutOffs, StableRange> };

/** How one model fares as each cut-off moves by itself. The trials share the input's time limit. */
export function robustness(
  input: QcaInput,
  analysis: Analysis,
  { solution = "intermediate", model = 0 }: { solution?: SolutionName; model?: number } = {},
  nowMs?: Clock,
): Robustness {
  const original = analysis[solution].models[model];
  const moves = original ? movedCutOffs(analysis.cutOffs) : [];
  const deadline = Deadline.after(limitsOf(input).timeMs, nowMs);
  const keyOf = ({ truthTable }: Tabulation): string => truthTable.map(({ status }) => status).join();
  const solved = new Map<string, Solution>([[keyOf(analysis), analysis[solution]]]);

  const trials = moves.map(({ moved, cutOffs }, index): Trial => {
    const truthTable = analysis.truthTable.map((row) => ({ ...row, status: statusOf(row, cutOffs) }));
    const table = { ...analysis, cutOffs, truthTable };
    const trial = { moved, cutOffs, positiveRows: truthTable.filter(({ status }) => status === "positive").length };
    if (trial.positiveRows === 0) return { ...trial, verdict: "no-rows" };
    const share = Math.min(1, 2 / (moves.length - index));
    const found = solved.get(keyOf(table)) ?? solve(table, input, deadline.share(share))[solution];
    solved.set(keyOf(table), found);
    const closest = closestModel(analysis, original as Model, found.models);
    return closest
      ? { ...trial, ...closest, isListComplete: found.status === "complete" }
      : { ...trial, verdict: "stopped" };
  });
  return { trials, stable: stableRanges(analysis) };
}

function movedCutOffs(cutOffs: CutOffs): Pick<Trial, "moved" | "cutOffs">[] {
  return (Object.keys(STEPS) as (keyof CutOffs)[]).flatMap((moved) =>
    STEPS[moved]
      .map((step) => Number((cutOffs[moved] + step).toFixed(9)))
      .filter((value) => (moved === "frequency" ? value >= 1 : value >= 0 && value <= 1))
      .map((value) => ({ moved, cutOffs: { ...cutOffs, [moved]: value } })),
  );
}

function closestModel(
  { conditions, cases }: Tabulation,
  original: Model,
  models: Model[],
): { verdict: "same" | "changed"; model: Model; overlap: number; paths: PathFate[] } | undefined {
  const membershipsIn = ({ terms }: Model): number[] => {
    const paths = terms.map(({ literals }) => pathMemberships(conditions, literals));
    return cases.map((_, index) => Math.max(...paths.map((path) => path[index] as number)));
  };
  const before = membershipsIn(original);
  const compared = models.map((model) => {
    const after = membershipsIn(model);
    const sum = (pick: typeof Math.min): number => total(after.map((x, index) => pick(x, before[index] as number)));
    const paths = original.terms.map(({ literals }) => fateOf(literals, model));
    const isSame = model.terms.length === paths.length && paths.every((fate) => fate === "same");
    return { verdict: isSame ? "same" : "changed", model, overlap: sum(Math.min) / sum(Math.max), paths } as const;
  });
  return compared.find(({ verdict }) => verdict === "same") ?? compared.sort((a, b) => b.overlap - a.overlap)[0];
}

function fateOf(path: Literal[], { terms }: Model): PathFate {
  const implies = (long: Literal[], short: Literal[]): boolean =>
    short.every((a) => long.some((b) => a.condition === b.condition && a.present === b.present));
  const wider = terms.filter(({ literals }) => implies(path, literals));
  if (wider.length > 0) return wider.some(({ literals }) => literals.length === path.length) ? "same" : "wider";
  return terms.some(({ literals }) => implies(literals, path)) ? "narrower" : "gone";
}

function stableRanges({ truthTable, cutOffs }: Tabulation): Robustness["stable"] {
  const rangeOf = (moved: keyof CutOffs): StableRange => {
    const measure = (row: (typeof truthTable)[number]): number =>
      moved === "frequency" ? row.cases.length : row[moved];
    // The rows that would change if this cut-off let everything in, and those that would if it let nothing in.
    const changedAt = (value: number): number[] =>
      truthTable.filter((row) => statusOf(row, { ...cutOffs, [moved]: value }) !== row.status).map(measure);
    const [kept, admitted] = [changedAt(Number.POSITIVE_INFINITY), changedAt(0)];
    return {
      above: admitted.length > 0 ? Math.max(...admitted) : null,
      upTo: kept.length > 0 ? Math.min(...kept) : null,
    };
  };
  return { consistency: rangeOf("consistency"), pri: rangeOf("pri"), frequency: rangeOf("frequency") };
}
