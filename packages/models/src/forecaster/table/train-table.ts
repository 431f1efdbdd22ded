import { Refusal } from "@teachline/domain/refusal";
import { seededRandom } from "@teachline/stats/random";
import type { Network, Task } from "../network/network";
import { createPredictor } from "../network/predictor";
import { type TrainingOptions, trainNetwork } from "../network/train-network";
import { type Encoding, encode, fitEncodings, type Value } from "./encoding";

export type Labelled = { rows: Value[][]; targets: Float32Array };

/** One network for each fold, whose predictions are averaged. */
export type TableModel = { encodings: Encoding[]; network: Network }[];

export type TableOptions = {
  task: Task;
  seed: number;
  /** Without it, each network stops early on its own fifth of the training rows. */
  validation?: Labelled;
  network?: Partial<TrainingOptions>;
  onProgress?: (message: string) => void;
};

const FOLDS = 5;
/** With fewer rows than this, weak columns drown the strong ones, and it is cheap to try leaving them out. */
const FEW_ROWS = 5000;
const STRONGEST = [2, 4, 8];
/** Weaker than the forecaster's, as features between 0 and 1 need larger weights than z-scores do. */
const PRIOR_STRENGTH = 8;
const MAX_WEIGHT_DECAY = 0.005;

/** The forecaster's network on any table. */
export async function trainTable(training: Labelled, options: TableOptions): Promise<TableModel> {
  const { task, seed, validation } = options;
  const order = seededRandom(seed).shuffle([...training.rows.keys()]);
  const pick = (wanted: (place: number) => boolean): Labelled => {
    const rows = order.filter((_, place) => wanted(place));
    return {
      rows: rows.map((row) => training.rows[row] ?? []),
      targets: Float32Array.from(rows, (row) => training.targets[row] as number),
    };
  };
  const folds = Array.from({ length: FOLDS }, (_, fold) => {
    const learn = validation ? training : pick((place) => place % FOLDS !== fold);
    const ranked = fitEncodings(learn.rows, learn.targets).sort((a, b) => b.strength - a.strength);
    if (ranked.length === 0) {
      throw new Refusal("invalid", {
        en: "No column besides the target varies, so there is nothing to learn from.",
        zh: "除目标列外没有取值不同的列，无法学习。",
      });
    }
    return { learn, ranked, check: validation ?? pick((place) => place % FOLDS === fold) };
  });

  /** `error` is the sum of squares over the rows on which each network stopped early. */
  async function tryColumns(count: number): Promise<{ model: TableModel; error: number }> {
    const model: TableModel = [];
    let error = 0;
    for (const [fold, { learn, ranked, check }] of folds.entries()) {
      options.onProgress?.(`Training network ${fold + 1} of ${FOLDS} on ${Math.min(count, ranked.length)} columns`);
      const encodings = ranked.slice(0, count);
      const network = await trainNetwork({
        training: { ...encode(encodings, learn.rows), targets: learn.targets },
        validation: { ...encode(encodings, check.rows), targets: check.targets },
        // Every feature already lies between 0 and 1, and a z-score would magnify the rare ones.
        preprocessing: { scaling: "min-max", fences: false },
        weightDecay: Math.min(PRIOR_STRENGTH / learn.rows.length, MAX_WEIGHT_DECAY),
        task,
        seed: seed + fold,
        ...options.network,
      });
      model.push({ encodings, network });
      const predictions = await predictTable([{ encodings, network }], check.rows);
      for (const [row, value] of predictions.entries()) error += (value - (check.targets[row] as number)) ** 2;
    }
    return { model, error };
  }

  const columnCount = Math.max(...folds.map(({ ranked }) => ranked.length));
  let best = await tryColumns(columnCount);
  for (const count of training.rows.length < FEW_ROWS ? STRONGEST : []) {
    const candidate = count < columnCount ? await tryColumns(count) : best;
    if (candidate.error < best.error) best = candidate;
  }
  return best.model;
}

export async function predictTable(model: TableModel, rows: Value[][]): Promise<number[]> {
  let means = rows.map(() => 0);
  for (const { encodings, network } of model) {
    const predictor = await createPredictor(network, "cpu");
    const predictions = await predictor.predict(encode(encodings, rows)).finally(predictor.release);
    means = means.map((mean, row) => mean + (predictions[row] as number) / model.length);
  }
  return means;
}
