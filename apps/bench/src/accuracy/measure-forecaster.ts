import { addDays } from "@teachline/domain/calendar";
import { DEFAULT_FRAMEWORK } from "@teachline/domain/frameworks";
import { DEFAULT_TERM_START_MONTHS, termMiddle } from "@teachline/domain/terms";
import { type Backtest, trainForecaster } from "@teachline/models/forecaster/train-forecaster";
import { defaultModel, type Model } from "@teachline/models/model";
import { readForecasts } from "@teachline/models/read-scores";
import type { SimulatedCollege } from "@teachline/simulation/simulate-college";
import { collegeEvidence } from "./college-evidence";
import { type Accuracy, accuracyOf } from "./errors";
import { lastReadings } from "./last-readings";

export type ForecasterAccuracy = {
  won: boolean;
  backtest: Backtest;
  /** Against the truth in the middle of the held-out term, as forecast on its eve. */
  network: Accuracy;
  projection: Accuracy;
};

export async function measureForecaster(college: SimulatedCollege, seed: number): Promise<ForecasterAccuracy> {
  const untrained = defaultModel();
  const teachers = collegeEvidence(college);
  const result = await trainForecaster({
    model: untrained,
    teachers: teachers.values(),
    termStartMonths: DEFAULT_TERM_START_MONTHS,
    today: college.world.to,
    seed,
  });
  if (result.outcome === "too-little-history") throw new Error(result.reason.en);

  const { backtest } = result;
  const [eve, middle] = [addDays(backtest.term.start, -1), termMiddle(backtest.term)];
  async function againstTruth(model: Model): Promise<Accuracy> {
    const pairs = (await lastReadings(model, teachers, eve)).flatMap(({ staffId, reading }) => {
      const forecasts = readForecasts(model, reading, eve, middle);
      return DEFAULT_FRAMEWORK.dimensions.flatMap(({ id }) => {
        const estimate = forecasts[id];
        return estimate ? [{ estimate, truth: college.truth(staffId, id, middle) }] : [];
      });
    });
    return accuracyOf(pairs);
  }
  return {
    won: result.outcome === "won",
    backtest,
    network: await againstTruth(result.model),
    projection: await againstTruth(untrained),
  };
}
