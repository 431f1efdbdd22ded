import type { Device } from "@teachline/domain/inference-protocol";
import type { Term } from "@teachline/domain/terms";
import { bootstrapMeanDifference, type MeanInterval } from "@teachline/stats/bootstrap";
import { withinScale, Z_80 } from "../scoring/projection";
import type { Example } from "./examples";
import { FEATURE_NAMES } from "./features";
import { type Forecaster, forecastVariance } from "./forecaster";
import type { Network, Rows } from "./network/network";
import { createPredictor } from "./network/predictor";
import type { Split } from "./split-examples";

export type Backtest = {
  term: Term;
  teachers: number;
  rows: number;
  /** Against the term's observed levels. Without a forecaster, the model in use is the tracer's projection. */
  rmse: { candidate: number; inUse: number; overallMean: number };
  /** How much lower the candidate's mean squared error is, with a 95% bootstrap interval over teachers. */
  gain: Record<"inUse" | "overallMean", { mean: number; low: number; high: number }>;
  /** The share of observed levels inside the 80% interval, once that is widened by their own noise. */
  coverage: { candidate: number; inUse: number };
};

const INTERVAL_SCALES = { lowest: 0.7, highest: 3, step: 0.02 };

export async function runBacktest(
  { term, heldOut, training, validation }: Split,
  candidate: Forecaster,
  inUse: Forecaster | null,
  { seed, device }: { seed: number; device: Device },
): Promise<Backtest> {
  const examples = heldOut.flat();
  const clusters = heldOut.flatMap((ofTeacher, teacher) => ofTeacher.map(() => teacher));
  const overallMean = mean([...training, ...validation].map(({ observed }) => observed));
  const errors = {
    candidate: await errorsOf(candidate.network, examples, device),
    inUse: await errorsOf(inUse?.network, examples, device),
    overallMean: examples.map(({ observed }) => observed - overallMean),
  };
  const rmse = (values: number[]): number => Math.sqrt(mean(values.map((error) => error ** 2)));
  const gainOver = (rival: number[]): Backtest["gain"]["inUse"] => {
    const differences = clusters.map((cluster, row) => ({
      cluster,
      difference: (rival[row] as number) ** 2 - (errors.candidate[row] as number) ** 2,
    }));
    const { mean, low, high } = bootstrapMeanDifference(differences, { seed }) as MeanInterval;
    return { mean, low, high };
  };
  return {
    term,
    teachers: heldOut.length,
    rows: examples.length,
    rmse: { candidate: rmse(errors.candidate), inUse: rmse(errors.inUse), overallMean: rmse(errors.overallMean) },
    gain: { inUse: gainOver(errors.inUse), overallMean: gainOver(errors.overallMean) },
    coverage: {
      candidate: coverage(examples, errors.candidate, candidate.intervalScale),
      inUse: coverage(examples, errors.inUse, inUse?.intervalScale ?? 1),
    },
  };
}

export function isWin({ gain }: Backtest): boolean {
  return gain.inUse.low > 0 && gain.overallMean.low > 0;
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
  return mean(
    examples.map(({ varianceThen, varianceAhead, noiseVariance }, row) => {
      const variance = forecastVariance(scale, varianceThen, varianceAhead) + noiseVariance;
      return Number(Math.abs(errors[row] as number) <= Z_80 * Math.sqrt(variance));
    }),
  );
}

function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
