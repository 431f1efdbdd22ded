// All the work whose cost grows with a user's table. It runs in a child process, never in the server.

import type { CaseTable } from "@teachline/formats/qca/read-cases";
import { analyse, opposite } from "@teachline/stats/qca/analyse";
import { describePaths, type ModelCases } from "@teachline/stats/qca/describe-path";
import { nearestPaths, type PathDistance } from "@teachline/stats/qca/nearest-path";
import { type Robustness, robustness } from "@teachline/stats/qca/robustness";
import { tabulate } from "@teachline/stats/qca/tabulate";
import type { Analysis, Checked, Model, QcaInput, SolutionName, Tabulation } from "@teachline/stats/qca/types";
import type { Upload } from "./read-table";

export type Sets = Pick<Tabulation, "conditions" | "outcome">;
export type Paths = Parameters<typeof describePaths>[1];

/** For the outcome and for its absence. Necessity needs no search, and stands even if neither has a solution. */
export type Solved = { necessity: Tabulation["necessity"]; present: Checked<Analysis>; absent: Checked<Analysis> };

function solve(input: QcaInput): Checked<Solved> {
  const table = tabulate(input);
  if (!table.ok) return table;
  const { necessity } = table.value;
  return { ok: true, value: { necessity, present: analyse(input), absent: analyse(opposite(input)) } };
}

/** Null if the search, run again, stops before it has found that model. */
function shake(job: { input: QcaInput; solution: SolutionName; terms: string[] }): Checked<Robustness | null> {
  const { input, solution } = job;
  const checked = analyse(input);
  if (!checked.ok) return checked;
  const wanted = job.terms.toSorted().join();
  const model = checked.value[solution].models.findIndex(
    ({ terms }) =>
      terms
        .map(({ term }) => term)
        .sort()
        .join() === wanted,
  );
  return { ok: true, value: model < 0 ? null : robustness(input, checked.value, { solution, model }) };
}

export const JOBS = {
  // The readers take as long to load as all the rest, and most processes never need them.
  read: async (upload: Upload): Promise<CaseTable> => (await import("./read-table")).readTable(upload),
  tabulate: (input: QcaInput): Checked<Tabulation> => tabulate(input),
  describe: ({ sets, model, ...range }: { sets: Sets; model: Paths; from: number; to: number }): ModelCases =>
    describePaths(sets, model, range),
  nearest: (job: { sets: Sets; model: Paths; position: number }): PathDistance[] =>
    nearestPaths(job.sets, job.model as Model, job.position),
  analyse: (input: QcaInput): Checked<Analysis> => analyse(input),
  solve,
  shake,
  shakeFirst: (job: { input: QcaInput; analysis: Analysis }): Robustness => robustness(job.input, job.analysis),
};

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type JobOutput<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;
