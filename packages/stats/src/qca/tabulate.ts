import { findProblems, findWarnings, membershipsOf } from "./check-input";
import { complement, literalMemberships, necessityFit } from "./fit";
import { cutOffsOf } from "./settings";
import { buildTruthTable } from "./truth-table";
import type { Checked, FuzzySet, QcaInput, Tabulation, Variable } from "./types";

/** All that needs no search: memberships, necessity and the truth table. It succeeds even if no row passes. */
export function tabulate(input: QcaInput): Checked<Tabulation> {
  const problems = findProblems(input);
  if (problems.length > 0) return { ok: false, problems };

  const { cases, negate: negated = false } = input;
  const setOf = (variable: Variable): FuzzySet => ({ name: variable.name, memberships: membershipsOf(variable) });
  const [presence, conditions] = [setOf(input.outcome), input.conditions.map(setOf)];
  const absence = { name: `~${presence.name}`, memberships: complement(presence.memberships) };
  const necessity = conditions.flatMap(({ name: condition }) =>
    [true, false].map((present) => {
      const memberships = literalMemberships(conditions, { condition, present });
      return {
        condition,
        present,
        forOutcome: necessityFit(memberships, presence.memberships),
        forNegation: necessityFit(memberships, absence.memberships),
      };
    }),
  );

  const [outcome, cutOffs] = [negated ? absence : presence, cutOffsOf(input)];
  const truthTable = buildTruthTable(conditions, outcome.memberships, cutOffs);
  const warnings = findWarnings(cases, presence, conditions);
  const statuses = new Set(truthTable.map(({ status }) => status));
  if (statuses.has("positive") && !statuses.has("negative"))
    warnings.push({ kind: "every-row-passes", outcome: outcome.name });
  return { ok: true, value: { cases, outcome, negated, conditions, cutOffs, necessity, truthTable, warnings } };
}
