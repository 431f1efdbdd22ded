import { addDays } from "@teachline/domain/calendar";
import type { Localized } from "@teachline/domain/locale";
import { seededRandom } from "@teachline/stats/random";
import { learnedThrough, type Model } from "../model";
import { type Backtest, isWin, type Prediction, summariseBacktest } from "../training/backtest";
import { featureRows, fitIntervalScale, predictHeldOut } from "./backtest";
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
  | { outcome: "won" | "lost"; model: Model; backtest: Backtest; predictions: Prediction[] }
);

/** Trains a forecaster on all but the latest term, and tests it on that term against `model`, the one in use. */
export async function trainForecaster(
  options: ExampleSource & { model: Model; seed: number },
): Promise<TrainingResult> {
  const { model, seed, termStartMonths, device = "cpu", onProgress, signal } = options;
  onProgress?.({ stage: "features" });
  const random = seededRandom(seed);
  const teachers = await collectExamples(model.tracer, options, random);
  const split = splitExamples(teachers, learnedThrough(model), random);
  if ("reason" in split) {
    return {
      outcome: "too-little-history",
      reason: split.reason,
      preparation: describeUnused(teachers.flatMap(({ examples }) => examples)),
    };
  }

  onProgress?.({ stage: "network" });
  const network = await trainNetwork({
    training: toResiduals(split.training),
    validation: toResiduals(split.validation),
    seed,
    device,
    onEpoch(step, training, validation) {
      signal?.throwIfAborted();
      onProgress?.({
        stage: "network",
        point: { step, training: Math.sqrt(training), validation: Math.sqrt(validation) },
      });
    },
  });
  const forecaster: Forecaster = {
    network,
    termStartMonths: [...termStartMonths],
    learnedThrough: addDays(split.term.start, -1),
    intervalScale: await fitIntervalScale(network, split.validation, device),
  };

  onProgress?.({ stage: "testing-forecaster" });
  const predictions = await predictHeldOut(split, forecaster, model.forecaster, device);
  const backtest = summariseBacktest(split.term, predictions, seed);
  const preparation = { ...describePreparation(split.training), repeats: split.repeats };
  return {
    outcome: isWin(backtest) ? "won" : "lost",
    model: { ...model, forecaster },
    backtest,
    predictions,
    preparation,
  };
}

function toResiduals(examples: Example[]): Examples {
  return { ...featureRows(examples), targets: Float32Array.from(examples, ({ observed, level }) => observed - level) };
}
