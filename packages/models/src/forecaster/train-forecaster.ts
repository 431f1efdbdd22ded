import { addDays } from "@teachline/domain/calendar";
import type { Localized } from "@teachline/domain/locale";
import { seededRandom } from "@teachline/stats/random";
import type { Model } from "../model";
import { type Backtest, featureRows, fitIntervalScale, isWin, runBacktest } from "./backtest";
import { collectExamples, type ExampleSource } from "./collect-examples";
import { describePreparation, describeUnused, type Preparation } from "./describe-preparation";
import type { Example } from "./examples";
import type { Forecaster } from "./forecaster";
import type { Examples } from "./network/objective";
import { trainNetwork } from "./network/train-network";
import { splitExamples } from "./split-examples";

export type { Backtest };

export type TrainingResult = { preparation: Preparation } & (
  | { outcome: "too-little-history"; reason: Localized }
  /** `model` holds the candidate either way, exactly as it was tested. Only a winner should go live. */
  | { outcome: "won" | "lost"; model: Model; backtest: Backtest }
);

/** Trains a forecaster on all but the latest term, and tests it on that term against `model`, the one in use. */
export async function trainForecaster(
  options: ExampleSource & { model: Model; seed: number },
): Promise<TrainingResult> {
  const { model, seed, termStartMonths, device = "cpu", onProgress } = options;
  const random = seededRandom(seed);
  const teachers = await collectExamples(model.tracer, options, random);
  const split = splitExamples(teachers, model.forecaster?.learnedThrough, random);
  if ("reason" in split) {
    return { outcome: "too-little-history", reason: split.reason, preparation: describeUnused(teachers.flat()) };
  }

  onProgress?.(`Training on ${split.training.length} rows from before ${split.term.start}`);
  const network = await trainNetwork({
    training: toResiduals(split.training),
    validation: toResiduals(split.validation),
    seed,
    device,
    onEpoch(epoch, _, error) {
      if (epoch % 10 === 0) onProgress?.(`Epoch ${epoch}: validation RMSE ${Math.sqrt(error).toFixed(2)}`);
    },
  });
  const forecaster: Forecaster = {
    network,
    termStartMonths: [...termStartMonths],
    learnedThrough: addDays(split.term.start, -1),
    intervalScale: await fitIntervalScale(network, split.validation, device),
  };

  onProgress?.(`Testing on the term from ${split.term.start} to ${split.term.end}`);
  const backtest = await runBacktest(split, forecaster, model.forecaster, { seed, device });
  const preparation = describePreparation(split.training);
  return { outcome: isWin(backtest) ? "won" : "lost", model: { ...model, forecaster }, backtest, preparation };
}

function toResiduals(examples: Example[]): Examples {
  return { ...featureRows(examples), targets: Float32Array.from(examples, ({ observed, level }) => observed - level) };
}
