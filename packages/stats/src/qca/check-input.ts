import { areOrdered, calibrate } from "./calibrate";
import { cutOffsOf, limitsOf, MAX_CASES, MAX_CONDITIONS, MIN_CASES } from "./settings";
import { suggestAnchors } from "./suggest-anchors";
import type { CutOffs, FuzzySet, Limits, Problem, QcaInput, Variable, Warning } from "./types";

export function membershipsOf({ values, anchors, curve }: Variable): number[] {
  return (values as number[]).map((value) => (anchors ? calibrate(value, anchors, curve) : value));
}

/** The first problem of each column, so that they can all be put right at once. */
export function findProblems(input: QcaInput): Problem[] {
  const { cases, conditions, outcome, expectations = {} } = input;
  if (cases.length < MIN_CASES || cases.length > MAX_CASES)
    return [{ kind: "case-count", count: cases.length, min: MIN_CASES, max: MAX_CASES }];
  if (conditions.length === 0 || conditions.length > MAX_CONDITIONS)
    return [{ kind: "condition-count", count: conditions.length, max: MAX_CONDITIONS }];
  const names = conditions.map(({ name }) => name);
  return [
    ...badSettings(input).map((setting): Problem => ({ kind: "bad-setting", setting })),
    ...names
      .filter((name, index) => name === outcome.name || names.indexOf(name) < index)
      .map((column): Problem => ({ kind: "repeated-column", column })),
    ...Object.keys(expectations)
      .filter((name) => !names.includes(name))
      .map((column): Problem => ({ kind: "unknown-expectation", column })),
    ...conditions.flatMap((condition) => columnProblem(cases, condition, false) ?? []),
    ...[outcome].flatMap((variable) => columnProblem(cases, variable, true) ?? []),
  ];
}

export function findWarnings(cases: string[], outcome: FuzzySet, conditions: FuzzySet[]): Warning[] {
  const warnings: Warning[] = [];
  const undecided = atCrossover(cases, outcome.memberships);
  if (undecided.length > 0) warnings.push({ kind: "outcome-at-crossover", column: outcome.name, cases: undecided });
  for (const { name: column, memberships } of [...conditions, outcome]) {
    if (memberships.every((value) => value > 0.5)) warnings.push({ kind: "one-sided", column, side: "in" });
    if (memberships.every((value) => value < 0.5)) warnings.push({ kind: "one-sided", column, side: "out" });
  }
  return warnings;
}

function badSettings(input: QcaInput): (keyof CutOffs | keyof Limits)[] {
  const [{ consistency, pri, frequency }, { timeMs, models }] = [cutOffsOf(input), limitsOf(input)];
  const isShare = (value: number): boolean => value >= 0 && value <= 1;
  const isCount = (value: number): boolean => Number.isInteger(value) && value >= 1;
  const valid = {
    consistency: isShare(consistency),
    pri: isShare(pri),
    frequency: isCount(frequency),
    timeMs: timeMs > 0 && Number.isFinite(timeMs),
    models: isCount(models),
  };
  return (Object.keys(valid) as (keyof typeof valid)[]).filter((setting) => !valid[setting]);
}

function columnProblem(cases: string[], variable: Variable, isOutcome: boolean): Problem | undefined {
  const { name: column, values, anchors = null } = variable;
  const missing = cases.filter((_, index) => !Number.isFinite(values[index]));
  if (missing.length > 0) return { kind: "missing", column, cases: missing };
  if (anchors && !areOrdered(anchors)) return { kind: "bad-anchors", column, anchors };
  const memberships = membershipsOf(variable);
  if (new Set(memberships).size === 1) return { kind: "constant", column, value: memberships[0] as number, isOutcome };
  const outside = memberships.findIndex((value) => value < 0 || value > 1);
  if (outside >= 0) {
    const [name, value] = [cases[outside] as string, values[outside] as number];
    return { kind: "uncalibrated", column, case: name, value, suggested: suggestAnchors(values) };
  }
  // Only the conditions place a case in the truth table, so an outcome of 0.5 does no harm.
  const undecided = isOutcome ? [] : atCrossover(cases, memberships);
  return undecided.length > 0 ? { kind: "crossover", column, cases: undecided, anchors } : undefined;
}

function atCrossover(cases: string[], memberships: number[]): string[] {
  return cases.filter((_, index) => Math.abs((memberships[index] as number) - 0.5) < 1e-12);
}
