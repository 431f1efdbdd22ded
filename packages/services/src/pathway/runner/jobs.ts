// All the work whose cost grows with a user's table. It runs in a child process, never in the server.

import { PATHWAY_LIMITS } from "@teachline/domain/pathways";
import { Refusal } from "@teachline/domain/refusal";
import type { CaseTable } from "@teachline/formats/qca/read-cases";
import { analyse, opposite } from "@teachline/stats/qca/analyse";
import { describePaths, type ModelCases } from "@teachline/stats/qca/describe-path";
import { nearestPaths, type PathDistance } from "@teachline/stats/qca/nearest-path";
import { type Robustness, robustness } from "@teachline/stats/qca/robustness";
import { tabulate } from "@teachline/stats/qca/tabulate";
import type { Analysis, Checked, Model, QcaInput, SolutionName, Tabulation } from "@teachline/stats/qca/types";

export type Sets = Pick<Tabulation, "conditions" | "outcome">;
export type Paths = Parameters<typeof describePaths>[1];

/** For the outcome and for its absence. Necessity needs no search, and stands even if neither has a solution. */
export type Solved = { necessity: Tabulation["necessity"]; present: Checked<Analysis>; absent: Checked<Analysis> };

async function read({ name, bytes }: { name: string; bytes: Uint8Array }): Promise<CaseTable> {
  const { openFile } = await import("@teachline/formats/file/open-file");
  const { readCases } = await import("@teachline/formats/qca/read-cases");
  const table = await readCases(await openFile(name, bytes));
  const { cases, columns } = PATHWAY_LIMITS;
  if (table.cases.length <= cases && table.columns.length <= columns) return table;
  throw new Refusal("invalid", {
    en: `The table has ${table.cases.length} cases and ${table.columns.length} columns of numbers, and this page takes ${cases} and ${columns}. Shorten it, or use the command “teachline qca”.`,
    zh: `表格有 ${table.cases.length} 个案例、${table.columns.length} 列数值，而本页面最多支持 ${cases} 个案例、${columns} 列。请精简表格，或使用 teachline qca 命令。`,
  });
}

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

/** Gives only the paths from `from` up to `to`, though a case is unexplained only if no path at all has it. */
function describe({ sets, model, from, to }: { sets: Sets; model: Paths; from: number; to: number }): ModelCases {
  const { paths, unexplained } = describePaths(sets, model);
  return { paths: paths.slice(from, to), unexplained };
}

export const JOBS = {
  read,
  tabulate: (input: QcaInput): Checked<Tabulation> => tabulate(input),
  describe,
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
