import { seededRandom } from "@teachline/stats/random";
import type { Device } from "@teachline/tensor/session";
import { type AdamState, adamStep, moveTowards, startAdam, sumOfSquares } from "./adam";
import { type Network, openLearner } from "./learner";
import { type BatchLimit, bucketByLength } from "./length-buckets";
import { copyParameters, type Parameter, type Parameters } from "./parameters";

const MAX_GRADIENT_NORM = 5;

export type Schedule = {
  epochs: number;
  batch: BatchLimit;
  /** The peak. It is reached over the first twentieth of the run, and falls in a line to a twentieth of itself. */
  rate: number;
  /** Multipliers of the rate, by parameter. 0 freezes one. */
  rateFactors?: Record<string, number>;
  /** Decoupled weight decay, of matrices other than tables. */
  decay?: number;
  /** The root mean square of the adversarial push. None by default. */
  adversarial?: number;
};

/** `epoch` epochs are done. `best` are the averaged parameters that scored `bestScore`. */
export type Checkpoint = AdamState &
  Record<"average" | "best", Parameters> &
  Record<"epoch" | "step" | "bestScore", number>;

export type Fitting<Example> = Schedule & {
  network: Network<Example>;
  /** Left unchanged. */
  start: Parameters;
  /** A function deals each epoch its own examples, for sampling and augmenting. */
  examples: readonly Example[] | ((epoch: number) => readonly Example[] | Promise<readonly Example[]>);
  seed: number;
  /** Scores the averaged parameters after each epoch; higher is better. Without it the last are kept. */
  validate?(parameters: Parameters): Promise<number>;
  resume?: Checkpoint;
  device?: Device;
  signal?: AbortSignal;
  onProgress?(share: number): void;
  /** The checkpoint changes as training goes on: save it before returning. */
  onEpoch?(report: { epoch: number; loss: number; score?: number }, checkpoint: Checkpoint): void | Promise<void>;
};

const WARM_UP_SHARE = 0.05;
/** The average of the parameters reaches back over about this share of the steps so far. */
const AVERAGED_SHARE = 0.1;
const STEPS_BETWEEN_AVERAGES = 4;

/** Minibatch descent. Returns the running average of the parameters, from the epoch that validated best. */
export async function fit<Example>(fitting: Fitting<Example>): Promise<Parameters> {
  const { network, start, examples, epochs, seed, rateFactors = {} } = fitting;
  const learner = await openLearner(network, start, { ...fitting, random: seededRandom(seed) });
  const state: Checkpoint = fitting.resume ?? {
    ...startAdam(start),
    ...{ average: copyParameters(start), best: start, bestScore: -Number.MAX_VALUE, epoch: 0, step: 0 },
  };
  try {
    while (state.epoch < epochs) {
      const random = seededRandom(seed + 7919 * (state.epoch + 1));
      const dealt = typeof examples === "function" ? await examples(state.epoch) : examples;
      const batches = bucketByLength(dealt, network.lengthOf, fitting.batch, random);
      let totalLoss = 0;
      for (const [index, batch] of batches.entries()) {
        fitting.signal?.throwIfAborted();
        const { loss, slopes } = await learner.slopes(await network.feed(batch, random), state.values, random);
        const moving = Object.entries(slopes).filter(([name]) => rateFactors[name] !== 0);
        const norm = Math.sqrt(moving.reduce((sum, [, { values }]) => sum + sumOfSquares(values), 0));
        if (!Number.isFinite(norm)) throw new Error(`Training diverged at step ${state.step + 1}: lower the rate.`);
        const share = (state.epoch + (index + 1) / batches.length) / epochs;
        const rate = fitting.rate * Math.min(share / WARM_UP_SHARE, 1 + WARM_UP_SHARE - share);
        const [step, scale] = [++state.step, Math.min(1, MAX_GRADIENT_NORM / norm)];
        for (const [name, slope] of moving) {
          const decay = slope.rows || start[name]?.shape.length === 1 ? 0 : (fitting.decay ?? 0);
          adamStep(state, name, slope, { step, scale, decay, rate: rate * (rateFactors[name] ?? 1) });
        }
        if (step % STEPS_BETWEEN_AVERAGES === 0 || index === batches.length - 1) updateAverage(state);
        totalLoss += loss;
        fitting.onProgress?.(share);
      }
      const score = await fitting.validate?.(state.average);
      if (score === undefined || score >= state.bestScore) {
        state.best = copyParameters(state.average);
        state.bestScore = score ?? state.bestScore;
      }
      state.epoch++;
      await fitting.onEpoch?.({ epoch: state.epoch, loss: totalLoss / batches.length, score }, state);
    }
    return state.best;
  } finally {
    await learner.release();
  }
}

function updateAverage({ average, values, step }: Checkpoint): void {
  const share = Math.min(1, STEPS_BETWEEN_AVERAGES / (AVERAGED_SHARE * step));
  for (const [name, target] of Object.entries(average)) {
    moveTowards(target.values, (values[name] as Parameter).values, share);
  }
}
