import type { Device } from "@teachline/domain/inference-protocol";
import { Reading } from "../scoring/reading";
import type { TeacherState } from "../scoring/teacher-state";
import { targetsOf } from "../tracer/targets";
import type { Tracer } from "../tracer/tracer";
import { createFeatureWriter, FEATURE_NAMES } from "./features";
import type { Forecaster } from "./forecaster";
import { createPredictor } from "./network/predictor";

/** Collects readings, so that one run of the network forecasts for all of them. */
export type ForecastQueue = {
  /** Takes the state's features now. `reading` gets its forecasts at the next flush. */
  add(state: TeacherState, reading: Uint8Array): void;
  flush(): Promise<void>;
};

export type Forecasting = { queue(): ForecastQueue; release(): Promise<void> };

/** The forecaster, compiled for a device. */
export async function createForecasting(tracer: Tracer, forecaster: Forecaster, device: Device): Promise<Forecasting> {
  const targets = targetsOf(tracer);
  const dimensionCount = targets.dimensions.length;
  const width = dimensionCount * FEATURE_NAMES.length;
  const writeFeatures = createFeatureWriter(tracer, forecaster.termStartMonths);
  const predictor = await createPredictor(forecaster.network, device);

  return {
    queue() {
      let features = new Float32Array(4 * width);
      const waiting: Reading[] = [];
      return {
        add(state, reading) {
          if (!targets.dimensions.some((dimension) => state.reading.isRated(dimension))) return;
          if (features.length === waiting.length * width) {
            const full = features;
            features = new Float32Array(2 * full.length);
            features.set(full);
          }
          writeFeatures(state, features, waiting.length * width);
          waiting.push(new Reading(targets, reading));
        },
        async flush() {
          const readings = waiting.splice(0);
          const rows = { features: features.subarray(0, readings.length * width), featureCount: FEATURE_NAMES.length };
          const shifts = await predictor.predict(rows);
          for (const [index, reading] of readings.entries()) {
            for (let dimension = 0; dimension < dimensionCount; dimension++) {
              reading.setShift(dimension, shifts[index * dimensionCount + dimension] as number);
            }
          }
        },
      };
    },
    release: () => predictor.release(),
  };
}
