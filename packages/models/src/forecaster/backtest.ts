import type { Device } from "@teachline/domain/inference-protocol";
import { withinScale, Z_80 } from "../scoring/projection";
import { mean, type Prediction } from "../training/backtest";
import { orOverallMean } from "../training/baselines";
import type { Example } from "./examples";
import { FEATURE_NAMES } from "./features";
import { type Forecaster, forecastVariance } from "./forecaster";
import type { Network, Rows } from "./network/network";
import { createPredictor } from "./network/predictor";
import type { Split } from "./split-examples";

const INTERVAL_SCALES = { lowest: 0.7, highest: 3, step: 0.02 };

/** Each held-out observed level, as forecast on the term's eve. Without a forecaster, the one in use is the projection. */
export async function predictHeldOut(
  { heldOut, training, validation }: Split,
  candidate: Forecaster,
  inUse: Forecaster | null,
  device: Device,
): Promise<Prediction[]> {
  const rows = heldOut.flatMap(({ teacher, examples }) => examples.map((example) => ({ teacher, example })));
  const examples = rows.map(({ example }) => example);
  const overallMean = mean([...training, ...validation].map(({ observed }) => observed));
  const candidateErrors = await errorsOf(candidate.network, examples, device);
  const inUseErrors = await errorsOf(inUse?.network, examples, device);
  return rows.map(({ teacher, example }, row) => {
    const [candidateError, inUseError] = [candidateErrors[row] as number, inUseErrors[row] as number];
    return {
      teacher,
      observed: example.observed,
      candidate: example.observed - candidateError,
      inUse: example.observed - inUseError,
      ...orOverallMean(example.baselines, overallMean),
      covered: {
        candidate: isCovered(example, candidateError, candidate.intervalScale),
        inUse: isCovered(example, inUseError, inUse?.intervalScale ?? 1),
      },
    };
  });
}

/**
 * The smallest scale that covers 80% of the examples. It is bounded below, because observers who agree better than the
 * tracer assumes would otherwise be taken for certainty about the level.
 */
export async function fitIntervalScale(network: Network, examples: Example[], device: Device): Promise<number> {
  const errors = await errorsOf(network, examples, device);
  const { lowest, highest, step } = INTERVAL_SCALES;
  let scale = lowest;
  while (scale < highest && coverage(examples, errors, scale) < 0.8) scale += step;
  return scale;
}

export function featureRows(examples: Example[]): Rows {
  const featureCount = FEATURE_NAMES.length;
  const features = new Float32Array(examples.length * featureCount);
  for (const [row, example] of examples.entries()) features.set(example.features, row * featureCount);
  return { features, featureCount };
}

/** Observed less forecast, the forecast being what a page would have shown. */
async function errorsOf(network: Network | undefined, examples: Example[], device: Device): Promise<number[]> {
  const predictor = network && (await createPredictor(network, device));
  const shifts = await predictor?.predict(featureRows(examples)).finally(predictor.release);
  return examples.map(({ level, observed }, row) => observed - withinScale(level + (shifts?.[row] ?? 0)));
}

function coverage(examples: Example[], errors: number[], scale: number): number {
  return mean(examples.map((example, row) => Number(isCovered(example, errors[row] as number, scale))));
}

function isCovered({ varianceThen, varianceAhead, noiseVariance }: Example, error: number, scale: number): boolean {
  return Math.abs(error) <= Z_80 * Math.sqrt(forecastVariance(scale, varianceThen, varianceAhead) + noiseVariance);
}
