import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { type EvaluationOptions, evaluateTracer } from "@teachline/models/tracer/evaluate-tracer";
import type { Answer } from "@teachline/models/tracer/exercises/learners";
import Papa from "papaparse";

type Run = Pick<EvaluationOptions, "graph" | "epochs"> & { year: 2009 | 2015; items?: boolean };

const LEAST_AUC = { 2009: 0.73, 2015: 0.72 };

export const RUNS: Record<string, Run> = {
  "2009 without repeats": { year: 2009 },
  "2009, with item ids": { year: 2009, items: true },
  "2015": { year: 2015 },
  "2009, without the graph": { year: 2009, graph: false },
};

/** The tracer on ASSISTments, trained as `teachline evaluate tracer` trains it. */
export async function benchTracerAnswers(folder: string): Promise<void> {
  for (const [name, run] of Object.entries(RUNS)) await checkRun(folder, name, run);
}

/** A short training is enough to clear the floor. */
export async function checkAssistments(folder: string): Promise<void> {
  await checkRun(folder, "2009 without repeats, briefly trained", { year: 2009, epochs: 1 });
}

export async function checkRun(folder: string, name: string, { year, items, ...options }: Run): Promise<void> {
  async function read(part: string): Promise<Answer[]> {
    const text = String(gunzipSync(await readFile(join(folder, "tracing", `assist${year}-${part}.csv.gz`))));
    type Row = Record<"learner" | "keyword" | "score", string> & { item?: string; repeat?: string };
    return Papa.parse<Row>(text, { header: true, skipEmptyLines: true })
      .data.filter(({ repeat }) => repeat !== "1")
      .map(({ learner, keyword, score, item }) => ({ learner, keyword, score: Number(score), ...(items && { item }) }));
  }
  const files = { train: await read("train"), valid: await read("valid"), test: await read("test") };
  const before = process.cpuUsage();
  const { auc, rows } = (await evaluateTracer(files, { seed: 1, ...options })).metrics;
  const { user, system } = process.cpuUsage(before);
  console.log(
    `ASSISTments ${name}: AUC ${auc?.toFixed(4)} on ${rows} answers, ${Math.round((user + system) / 1e6)} CPU s.`,
  );
  assert(Number(auc) >= LEAST_AUC[year], `The AUC is under ${LEAST_AUC[year]}.`);
}
