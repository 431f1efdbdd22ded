import { type Clock, Deadline } from "./minimise/deadline";
import { limitsOf } from "./settings";
import { solve } from "./solve";
import { tabulate } from "./tabulate";
import { emptyTableProblem } from "./truth-table";
import type { Analysis, Checked, QcaInput } from "./types";

/** Fuzzy-set QCA, from raw values to the three solutions. The clock serves only the time limit. */
export function analyse(input: QcaInput, nowMs?: Clock): Checked<Analysis> {
  const limits = limitsOf(input);
  const deadline = Deadline.after(limits.timeMs, nowMs);
  const table = tabulate(input);
  if (!table.ok) return table;
  const problem = emptyTableProblem(table.value);
  if (problem) return { ok: false, problems: [problem] };
  return { ok: true, value: { ...table.value, limits, ...solve(table.value, input, deadline) } };
}

/** The same question about the opposite outcome, with every expectation reversed. */
export function opposite(input: QcaInput): QcaInput {
  const reversed = Object.entries(input.expectations ?? {}).map(
    ([name, state]) => [name, state === "present" ? "absent" : "present"] as const,
  );
  return { ...input, negate: !input.negate, expectations: Object.fromEntries(reversed) };
}
