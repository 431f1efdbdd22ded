import type { DriverGroup, ForecastParts } from "@teachline/domain/explanation";
import type { Device } from "@teachline/domain/inference-protocol";
import { createFeatureWriter, FEATURE_NAMES } from "../forecaster/features";
import type { Forecaster } from "../forecaster/forecaster";
import { createPredictor } from "../forecaster/network/predictor";
import { Projection, withinScale } from "../scoring/projection";
import type { TeacherState } from "../scoring/teacher-state";
import { type Target, targetsOf } from "../tracer/targets";
import type { Tracer } from "../tracer/tracer";
import { shapleyValues } from "./shapley";

const GROUPS: Record<(typeof FEATURE_NAMES)[number], DriverGroup> = {
  level: "standing",
  generalGap: "standing",
  keywordSpread: "standing",
  levelChange: "trend",
  observedMeanGap: "observed",
  observedLatestGap: "observed",
  uncertainty: "evidence",
  ratedShare: "evidence",
  observedCount: "evidence",
  daysSinceObserved: "evidence",
  daysOfHistory: "evidence",
  selfGap: "self",
  selfChange: "self",
  daysSinceSelf: "self",
  feedbackGap: "feedback",
  use: "use",
  overallUse: "use",
  useBreadth: "use",
  recentActivity: "use",
  daysAhead: "horizon",
};

export type Attribution = {
  /** `readable` is the state from only what the reader may see, or null when that is everything. */
  partsOf(state: TeacherState, readable: TeacherState | null, dimension: Target, day: number): Promise<ForecastParts>;
  release(): Promise<void>;
};

/**
 * Splits forecasts among the features. Merging the self-assessment features would not keep private answers private:
 * they also set the spread of the keywords, and colour every feature's share through the network. So the features come
 * from the readable evidence alone, and the way from there to the real forecast is one part.
 */
export async function createAttribution(tracer: Tracer, forecaster: Forecaster, device: Device): Promise<Attribution> {
  const { dimensions } = targetsOf(tracer);
  const featureCount = FEATURE_NAMES.length;
  const writeFeatures = createFeatureWriter(tracer, forecaster.termStartMonths);
  const predictor = await createPredictor(forecaster.network, device);
  const means = Float32Array.from(forecaster.network.preprocessing.columns, ({ fill }) => fill);

  function rowOf(state: TeacherState, dimension: Target): Float32Array {
    const rows = new Float32Array(dimensions.length * featureCount);
    writeFeatures(state, rows, 0);
    const at = dimensions.indexOf(dimension) * featureCount;
    return rows.slice(at, at + featureCount);
  }

  async function attribute(row: Float32Array): Promise<Pick<ForecastParts, "typical" | "drivers">> {
    const { atBaseline, values } = await shapleyValues(predictor, row, means);
    const drivers = FEATURE_NAMES.map((feature, index) => ({
      feature,
      group: GROUPS[feature],
      value: Number.isNaN(row[index]) ? null : (row[index] as number),
      typical: means[index] as number,
      points: values[index] as number,
    }));
    return { typical: atBaseline, drivers };
  }

  return {
    async partsOf(state, readable, dimension, day) {
      const [raw = 0] = await predictor.predict({ features: rowOf(state, dimension), featureCount });
      const level = new Projection(tracer, state.reading.bytes, day).level(dimension);
      const shift = withinScale(level + raw) - withinScale(level);
      const seen = readable ?? state;
      const { typical, drivers } = seen.reading.isRated(dimension)
        ? await attribute(rowOf(seen, dimension))
        : { typical: 0, drivers: [] };
      const rest = drivers.reduce((left, { points }) => left - points, shift - typical);
      // The page shows no shift before its cut, so beside private answers the cut is not told apart.
      return { shift, typical, drivers, withheld: readable && rest, cutOff: readable ? 0 : shift - raw };
    },
    release: () => predictor.release(),
  };
}
