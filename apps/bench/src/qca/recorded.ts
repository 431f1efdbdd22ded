import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { openFile } from "@teachline/formats/file/open-file";
import { type CaseTable, readCases } from "@teachline/formats/qca/read-cases";
import type { QcaInput, Variable } from "@teachline/stats/qca/types";

type RFit = { consistency: number; PRI: number };
export type RModel = RFit & {
  coverage: number;
  terms: (RFit & { term: string; raw_coverage: number; unique_coverage: number | null })[];
};
/** A step that R had not finished has an `error`, and no result. */
type Step<Result> = { cpu_s: number; error?: string } & Partial<Result>;
export type RSolution = Step<{ models: RModel[]; prime_implicants: string[] }>;
export type RBranch = {
  complex: string[];
  parsimonious: string[];
  easy_counterfactual_rows: number[];
  models: RModel[];
};

export type RAnalysis = {
  outcome: string;
  incl_cut: number;
  n_cut: number;
  pri_cut: number;
  dir_exp: Record<string, "0" | "1" | "-">;
  truth_table_cpu_s: number;
  truth_table: { config: string; n: number; incl: number; PRI: number; OUT: string; cases: string }[];
  complex: RSolution;
  parsimonious: RSolution;
  parsimonious_all_irredundant?: RSolution;
  parsimonious_first_minimum?: Step<{ terms: string[] }>;
  intermediate?: Step<{ branches: RBranch[] }>;
};

type RFile = {
  data: string;
  conditions: string[];
  outcome: string;
  necessity: { outcome: string; condition: string; consistency: number; coverage: number; RoN: number }[];
  analyses: RAnalysis[];
};

export type Recorded = { path: string; file: RFile; expected: RAnalysis; input: QcaInput };

export async function readTable(path: string): Promise<CaseTable> {
  return readCases(await openFile(path, await readFile(path)));
}

export function variableOf({ columns }: CaseTable, name: string): Variable {
  return { name, values: columns.find((column) => column.name === name)?.values ?? [] };
}

/** Each analysis that R's QCA package recorded in `folder`/qca, with the same question put to ours. */
export async function readRecorded(folder: string): Promise<Recorded[]> {
  const names = (await readdir(join(folder, "qca"))).filter((name) => name.endsWith(".expected.json")).sort();
  const recorded: Recorded[] = [];
  for (const name of names) {
    const file: RFile = JSON.parse(await readFile(join(folder, "qca", name), "utf8"));
    const path = join(folder, "qca", file.data);
    const table = await readTable(path);
    for (const expected of file.analyses) {
      const expectations = Object.entries(expected.dir_exp).filter(([, state]) => state !== "-");
      const input: QcaInput = {
        cases: table.cases,
        outcome: variableOf(table, file.outcome),
        conditions: file.conditions.map((condition) => variableOf(table, condition)),
        negate: expected.outcome.startsWith("~"),
        cutOffs: { consistency: expected.incl_cut, pri: expected.pri_cut, frequency: expected.n_cut },
        expectations: Object.fromEntries(
          expectations.map(([key, state]) => [key, state === "1" ? "present" : "absent"]),
        ),
      };
      recorded.push({ path, file, expected, input });
    }
  }
  return recorded;
}
