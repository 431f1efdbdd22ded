import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { openFile } from "@teachline/formats/file/open-file";
import { readLabelledTable } from "@teachline/formats/read-labelled-table";
import type { TrainingOptions } from "@teachline/models/forecaster/network/train-network";
import { type Dataset, evaluateTable } from "@teachline/models/forecaster/table/evaluate-table";
import { mean } from "simple-statistics";
import { askPeer } from "./harness/ask-peer";

export type Split = { train: Dataset; test: Dataset };

const PASS_MARK = 10;
const VARIANTS: Record<string, Partial<TrainingOptions>> = {
  "improved BP": {},
  "without genetic initial weights": { geneticStart: false },
  "without momentum": { momentum: 0 },
  "without the adaptive rate": { adaptiveRate: false },
  "plain BP": { geneticStart: false, momentum: 0, adaptiveRate: false },
};

async function read(path: string): Promise<Dataset> {
  return readLabelledTable(await openFile(path, await readFile(path)));
}

export async function readAdult(folder: string): Promise<Split> {
  return { train: await read(join(folder, "adult/train.csv.gz")), test: await read(join(folder, "adult/test.csv.gz")) };
}

async function readStudents(folder: string, subject: string): Promise<Split[]> {
  const table = await read(join(folder, `student/student-${subject}.csv`));
  const rows = table.rows.map((row) => ({ ...row, label: Number(Number(row.label) >= PASS_MARK) }));
  const splits: number[][] = JSON.parse(await readFile(join(folder, "student/splits.json"), "utf8"))[subject];
  return splits.map((held) => ({
    train: { ...table, rows: rows.filter((_, index) => !held.includes(index)) },
    test: { ...table, rows: rows.filter((_, index) => held.includes(index)) },
  }));
}

/** The paper's comparisons on its two public tables. With `python`, also the outside baselines on the same splits. */
export async function benchForecasterTables(folder: string, { python }: { python?: string }): Promise<void> {
  const sets = {
    Adult: [await readAdult(folder)],
    "Student, mathematics": await readStudents(folder, "mat"),
    "Student, Portuguese": await readStudents(folder, "por"),
  };
  for (const [name, splits] of Object.entries(sets)) {
    const table: Record<string, object> = {};
    for (const [variant, network] of Object.entries(VARIANTS)) {
      const runs = [];
      for (const split of splits) runs.push((await evaluateTable(split, { seed: 1, network })).metrics);
      table[variant] = summarise(runs);
    }
    const [peers] = python ? await askPeer<Record<string, Metrics[]>>(python, "tables.py", splits) : [];
    for (const [peer, runs] of Object.entries(peers ?? {})) table[peer] = summarise(runs);
    console.log(`\n${name}: per cent, the mean over ${splits.length} test split(s)`);
    console.table(table);
  }
}

type Metrics = Record<string, unknown>;

function summarise(runs: Metrics[]): object {
  const percent = (metric: string): number => Number((100 * mean(runs.map((run) => Number(run[metric])))).toFixed(1));
  return { accuracy: percent("accuracy"), recall: percent("recall"), f1: percent("f1") };
}
