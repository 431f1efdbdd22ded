import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { userPath } from "../runtime/config";

export type EvaluateFlags = {
  train: string;
  valid?: string;
  test: string;
  target?: string;
  predictions?: string;
  out?: string;
  graph?: boolean;
  encoder?: string;
  json?: boolean;
};

/** `predictions` follow the test file's order. */
export type Evaluation = {
  predictions: ArrayLike<number | string>;
  metrics: Record<string, number | string | null>;
  /** What `--out` writes: `model` as model.json, and `files` as they are. */
  model?: object;
  files?: Record<string, Uint8Array>;
};

const MODELS = {
  forecaster: async (flags: EvaluateFlags) => (await import("./evaluate/forecaster")).evaluateForecaster(flags),
  tracer: async (flags: EvaluateFlags) => (await import("./evaluate/tracer")).evaluateTracer(flags),
  entities: async (flags: EvaluateFlags) => (await import("./evaluate/entities")).evaluateEntities(flags),
  indicators: async (flags: EvaluateFlags) => (await import("./evaluate/indicators")).evaluateIndicators(flags),
};

export async function evaluateCommand(name: keyof typeof MODELS, flags: EvaluateFlags): Promise<void> {
  const [predictionsFile, outDir] = [flags.predictions, flags.out].map((path) => path && userPath(path));
  // First, so that a folder that cannot be made does not cost a training run.
  for (const folder of [predictionsFile && dirname(predictionsFile), outDir]) {
    if (folder) await mkdir(folder, { recursive: true });
  }
  const { predictions, metrics, model, files = {} }: Evaluation = await MODELS[name](flags);
  if (predictionsFile) await writeFile(predictionsFile, `${Array.from(predictions).join("\n")}\n`);
  if (outDir) {
    if (model) await writeFile(join(outDir, "model.json"), JSON.stringify(model));
    for (const [file, bytes] of Object.entries(files)) await writeFile(join(outDir, file), bytes);
    await writeFile(join(outDir, "metrics.json"), JSON.stringify(metrics, null, 2));
  }
  const lines = Object.entries(metrics).map(
    ([metric, value]) => `${metric.padEnd(10)} ${typeof value === "number" ? Number(value.toFixed(4)) : value}`,
  );
  console.log(flags.json ? JSON.stringify({ model: name, ...metrics }, null, 2) : lines.join("\n"));
}
