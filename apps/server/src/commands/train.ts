import type { Method } from "@teachline/models/training/backtest";
import type { Progress, Stage } from "@teachline/models/training/progress";
import { OPERATOR } from "@teachline/services/access/actor";
import type { PartReport } from "@teachline/services/model/run-report";
import { trainModels, trainWaitingRun } from "@teachline/services/model/train-models";
import { log } from "../log";
import { becomeBackgroundChild, lowerPriority } from "./background-child";
import { count, printResult } from "./print-result";
import { type CommandFlags, withInstallation } from "./with-installation";

const STAGE_NAMES: Record<Stage, string> = {
  reading: "Reading the history",
  severities: "Comparing observers",
  filter: "Training the tracer's filter",
  graph: "Training the tracer's graph layers",
  "testing-tracer": "Testing the tracer",
  features: "Working out the forecaster's features",
  network: "Training the forecaster",
  "testing-forecaster": "Testing the forecaster",
  measuring: "Measuring adaptability and stability",
};

const METHOD_NAMES: Record<Method, string> = {
  candidate: "newly trained",
  inUse: "in use",
  lastValue: "last value",
  trend: "linear trend",
  overallMean: "overall mean",
};

export function train(flags: CommandFlags): Promise<void> {
  return withInstallation(flags, async ({ context, catchUp }) => {
    lowerPriority();
    const training = await trainModels(context, OPERATOR, { onProgress: logProgress });
    const { tracer, forecaster, promotedModelId } = training;
    if (promotedModelId) log("Rescoring");
    await catchUp();
    const ending = promotedModelId ? `Version ${promotedModelId} is now in use.` : "Nothing has changed.";
    printResult(
      flags,
      {
        run: training.runId,
        promoted_version: promotedModelId,
        tracer: toJson(tracer),
        forecaster: toJson(forecaster),
      },
      [summarise("tracer", tracer), summarise("forecaster", forecaster, tracer.outcome === "won"), ending].join("\n\n"),
    );
  });
}

/** A server runs this as a child, which goes when the server does. */
export function trainWaiting(flags: CommandFlags): Promise<void> {
  becomeBackgroundChild();
  return withInstallation(flags, async ({ context }) => {
    await trainWaitingRun(context);
  });
}

function logProgress({ stage, teachers, point }: Progress): void {
  if (stage === "network" && point && point.step % 10 !== 0) return;
  const detail = point
    ? `step ${point.step}, validation error ${point.validation.toFixed(3)}`
    : teachers && count(teachers, "teacher");
  log(detail ? `${STAGE_NAMES[stage]}: ${detail}` : STAGE_NAMES[stage]);
}

function toJson(part: PartReport): object {
  const detail = "reason" in part ? { reason: part.reason.en } : { backtest: part.backtest };
  return { outcome: part.outcome, promoted: part.outcome === "won", ...detail };
}

function summarise(name: string, part: PartReport, onNewTracer = false): string {
  if ("reason" in part) return `The ${name} was not trained. ${part.reason.en}`;
  const { term, teachers, rmse } = part.backtest;
  const names = onNewTracer ? { ...METHOD_NAMES, inUse: "projection" } : METHOD_NAMES;
  return [
    `The ${name} on ${count(teachers, "teacher")}, ${term.start} to ${term.end} (root mean squared error):`,
    ...Object.entries(names).map(([method, label]) => `  ${label.padEnd(15)}${rmse[method as Method].toFixed(2)}`),
    part.outcome === "won" ? "It won." : `It did not clearly beat both "${names.inUse}" and "${names.overallMean}".`,
  ].join("\n");
}
