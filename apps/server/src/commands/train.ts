import { OPERATOR } from "@teachline/services/access/actor";
import { type Training, trainModels } from "@teachline/services/model/train-models";
import { log } from "../log";
import { type CommandFlags, count, printResult, withInstallation } from "./with-installation";

export function train(flags: CommandFlags): Promise<void> {
  return withInstallation(flags, async ({ context, catchUp }) => {
    const training = await trainModels(context, OPERATOR, { onProgress: log });
    await catchUp();
    const detail =
      training.outcome === "too-little-history" ? { reason: training.reason.en } : { backtest: training.backtest };
    printResult(
      flags,
      { forecaster: { outcome: training.outcome, promoted: training.outcome === "won", ...detail } },
      summarise(training),
    );
  });
}

function summarise(training: Training): string {
  if (training.outcome === "too-little-history") return `The forecaster was not trained. ${training.reason.en}`;
  const { term, teachers, rmse } = training.backtest;
  return [
    `Backtest on ${count(teachers, "teacher")}, ${term.start} to ${term.end} (root mean squared error):`,
    `  new forecaster  ${rmse.candidate.toFixed(2)}`,
    `  in use          ${rmse.inUse.toFixed(2)}`,
    `  overall mean    ${rmse.overallMean.toFixed(2)}`,
    training.outcome === "won"
      ? "The new forecaster won, and is now in use."
      : "The new forecaster did not clearly beat both, so nothing has changed.",
  ].join("\n");
}
