import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { type EvaluationOptions, evaluateTracer, predictScores } from "@teachline/models/tracer/evaluate-tracer";
import { answerMetrics } from "@teachline/models/tracer/exercises/answer-metrics";
import type { Answer } from "@teachline/models/tracer/exercises/learners";
import Papa from "papaparse";
import { cpuSeconds } from "./harness/text-models";

/** With `skillSets`, a question's keyword names all its skills, and not only that of its first row. */
type Run = Pick<EvaluationOptions, "graph" | "epochs"> & { year: 2009 | 2015; items?: boolean; skillSets?: boolean };

const LEAST_AUC = { 2009: 0.73, 2015: 0.72 };

const RUNS: Record<string, Run> = {
  "2009 without repeats": { year: 2009 },
  "2015": { year: 2015 },
  "2009, with item ids": { year: 2009, items: true },
  "2009, with all of a question's skills": { year: 2009, skillSets: true },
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

async function checkRun(folder: string, name: string, run: Run): Promise<void> {
  const read = (part: string): Promise<Answer[]> => readQuestions(folder, part, run);
  const files = { train: await read("train"), valid: await read("valid"), test: await read("test") };
  const before = cpuSeconds();
  const { metrics, model } = await evaluateTracer(files, { seed: 1, graph: run.graph, epochs: run.epochs });
  const seconds = Math.round(cpuSeconds() - before);
  const alone = answerMetrics(
    files.test.map(({ score }) => score),
    await predictScores({ ...model, readOut: undefined }, files.test),
  );
  console.log(
    `ASSISTments ${name}: AUC ${metrics.auc?.toFixed(4)} (${alone.auc?.toFixed(4)} before the read-out) on ${metrics.rows} answers, ${seconds} CPU s.`,
  );
  assert(Number(metrics.auc) >= LEAST_AUC[run.year], `The AUC is under ${LEAST_AUC[run.year]}.`);
}

/** One answer for each question: the 2009 files repeat it under each further skill. */
async function readQuestions(folder: string, part: string, { year, items, skillSets }: Run): Promise<Answer[]> {
  const text = String(gunzipSync(await readFile(join(folder, "tracing", `assist${year}-${part}.csv.gz`))));
  type Row = Record<"learner" | "keyword" | "score", string> & { item?: string; repeat?: string };
  const questions: (Row & { skills: Set<string> })[] = [];
  for (const row of Papa.parse<Row>(text, { header: true, skipEmptyLines: true }).data) {
    if (row.repeat !== "1") questions.push({ ...row, skills: new Set([row.keyword]) });
    else if (skillSets) questions.at(-1)?.skills.add(row.keyword);
  }
  return questions.map(({ learner, skills, score, item }) => ({
    learner,
    keyword: [...skills].sort().join("+"),
    score: Number(score),
    ...(items && { item }),
  }));
}
