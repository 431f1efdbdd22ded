import { Overlap } from "./fit";
import { bitOf } from "./minimise/cube";
import type { CutOffs, Fit, FuzzySet, Problem, Tabulation, TruthRow } from "./types";

/** A consistency that is 0.8 on paper may be a rounding error below it. */
const ROUNDING = 1e-9;

/** `leanings` say how far the case is on its own side of each condition, the farthest first. */
type Placed = { corner: number; leanings: { bit: number; strength: number }[] };

export function buildTruthTable(conditions: FuzzySet[], outcome: number[], cutOffs: CutOffs): TruthRow[] {
  const placed = outcome.map((_, index) => place(conditions, index));
  const casesAt = new Map<number, number[]>();
  for (const [index, { corner }] of placed.entries()) {
    if (!casesAt.get(corner)?.push(index)) casesAt.set(corner, [index]);
  }
  return [...casesAt]
    .sort(([a], [b]) => a - b)
    .map(([corner, cases]) => {
      const overlap = new Overlap();
      for (let at = 0; at < placed.length; at++)
        overlap.add(membershipIn(corner, placed[at] as Placed), outcome[at] as number);
      const row = { configuration: corner.toString(2).padStart(conditions.length, "0"), cases, ...overlap.fit };
      return { ...row, status: statusOf(row, cutOffs) };
    });
}

export function statusOf(row: Fit & { cases: number[] }, cutOffs: CutOffs): TruthRow["status"] {
  if (row.cases.length < cutOffs.frequency) return "remainder";
  return row.consistency >= cutOffs.consistency - ROUNDING && row.pri >= cutOffs.pri - ROUNDING
    ? "positive"
    : "negative";
}

/** Why there is nothing to minimise, if that is so. */
export function emptyTableProblem({ truthTable, cutOffs, cases, outcome }: Tabulation): Problem | undefined {
  if (truthTable.some(({ status }) => status === "positive")) return undefined;
  const shortfall = (row: Fit): number => Math.max(cutOffs.consistency - row.consistency, cutOffs.pri - row.pri);
  const [best] = truthTable.filter(({ status }) => status === "negative").sort((a, b) => shortfall(a) - shortfall(b));
  if (!best) {
    const largest = Math.max(...truthTable.map((row) => row.cases.length));
    return { kind: "too-few-in-rows", frequency: cutOffs.frequency, largest };
  }
  const names = best.cases.map((index) => cases[index] as string);
  return {
    kind: "no-row-passes",
    outcome: outcome.name,
    cutOffs,
    best: { consistency: best.consistency, pri: best.pri, cases: names },
  };
}

function place(conditions: FuzzySet[], index: number): Placed {
  let corner = 0;
  const leanings = conditions.map(({ memberships }, position) => {
    const [value, bit] = [memberships[index] as number, bitOf(position, conditions.length)];
    if (value > 0.5) corner |= bit;
    return { bit, strength: Math.max(value, 1 - value) };
  });
  return { corner, leanings: leanings.sort((a, b) => b.strength - a.strength) };
}

/** The minimum over the conditions is set by the one on which the case disagrees most firmly with the corner. */
function membershipIn(corner: number, { corner: own, leanings }: Placed): number {
  let weakest = 1;
  for (const { bit, strength } of leanings) {
    if ((corner ^ own) & bit) return 1 - strength;
    weakest = strength;
  }
  return weakest;
}
