import { Refusal } from "@teachline/domain/refusal";
import { fitPreprocessing, type PreprocessingOptions, preprocess, rowCount } from "@teachline/stats/preprocessing";
import { type Random, seededRandom } from "@teachline/stats/random";
import type { Device } from "@teachline/tensor/session";
import { adaptRate } from "./adaptive-rate";
import { compileEpoch, type Descent, type EpochResult, type EpochRunner } from "./epoch";
import { evolveParameters, randomParameters } from "./initial-weights";
import { mapNamed, type Network, parameterShapes, type Task } from "./network";
import { type Examples, fitObjective } from "./objective";
import { trustedShare } from "./shrinkage";

/** Table I of the paper, with early stopping. */
const DEFAULTS = {
  hiddenSizes: [50, 30],
  batchSize: 32,
  initialRate: 0.01,
  maxEpochs: 500,
  /** Training stops after this many epochs without a better validation error. */
  patienceEpochs: 15,
  // The paper's three improvements. With false, 0 and false, this is plain backpropagation.
  geneticStart: true,
  momentum: 0.9,
  adaptiveRate: true,
};

// Weight decay is this over the number of rows, like a fixed prior that more data outweighs.
const PRIOR_STRENGTH = 100;
const MAX_WEIGHT_DECAY = 0.05;

export type TrainingOptions = Partial<typeof DEFAULTS> & {
  training: Examples;
  validation: Examples;
  seed: number;
  device?: Device;
  task?: Task;
  preprocessing?: PreprocessingOptions;
  weightDecay?: number;
  /** Errors are mean squares in the targets' own units, or cross-entropies. Epochs count from 1. Throw to cancel. */
  onEpoch?: (epoch: number, trainingError: number, validationError: number) => void;
};

/** Trains the paper's improved BP network, and keeps the epoch that did best on the validation rows. */
export async function trainNetwork(options: TrainingOptions): Promise<Network> {
  const settings = { ...DEFAULTS, ...options };
  const { task = "regression", device = "cpu", batchSize, momentum } = settings;
  checkExamples(options.training, task);
  checkExamples(options.validation, task);

  const random = seededRandom(options.seed);
  const preprocessing = fitPreprocessing(options.training, options.preprocessing);
  const objective = fitObjective(task, options.training.targets);
  const prepare = (rows: Examples): Examples => ({
    ...preprocess(preprocessing, rows),
    targets: objective.encode(rows.targets),
  });
  const [training, validation] = [prepare(options.training), prepare(options.validation)];
  const layerSizes = [training.featureCount, ...settings.hiddenSizes, 1];
  const shapes = parameterShapes(layerSizes);
  const parameters = settings.geneticStart
    ? await evolveParameters({ shapes, examples: training, objective, random, device })
    : randomParameters(shapes, random);

  const rows = training.targets.length;
  const batchCount = Math.ceil(rows / batchSize);
  const weightDecay = options.weightDecay ?? Math.min(PRIOR_STRENGTH / rows, MAX_WEIGHT_DECAY);
  const plan = { shapes, objective, training, validation, batchSize, batchCount, momentum, weightDecay, device };
  const runner = await compileEpoch(plan);
  const { offset, scale } = objective.target;
  const best = await descend(
    runner,
    { parameters, changes: mapNamed(parameters, (values) => new Float32Array(values.length)) },
    () => shuffledOrder(rows, batchCount * batchSize, random),
    settings,
    (epoch, result) => options.onEpoch?.(epoch, result.trainingError * scale ** 2, result.validationError * scale ** 2),
  ).finally(runner.release);

  const share = task === "regression" ? trustedShare(best.validationOutputs, validation.targets) : 1;
  return {
    task,
    preprocessing,
    layerSizes,
    parameters: mapNamed(best.averaged, (values) => [...values]),
    target: { offset, scale: scale * share },
  };
}

async function descend(
  runner: EpochRunner,
  start: Descent,
  nextOrder: () => Int32Array,
  { initialRate, maxEpochs, patienceEpochs, adaptiveRate }: typeof DEFAULTS,
  report: (epoch: number, result: EpochResult) => void,
): Promise<EpochResult> {
  let rate = initialRate;
  let last: EpochResult | undefined;
  let best: EpochResult | undefined;
  let bestEpoch = 0;
  for (let epoch = 1; epoch <= Math.min(maxEpochs, bestEpoch + patienceEpochs); epoch++) {
    const result = await runner.run(last?.descent ?? start, rate, nextOrder());
    if (!Number.isFinite(result.trainingError + result.validationError)) break;
    report(epoch, result);
    if (!best || result.validationError < best.validationError) [best, bestEpoch] = [result, epoch];
    if (adaptiveRate && last) rate = adaptRate(rate, initialRate, last.trainingError, result.trainingError);
    last = result;
  }
  if (best) return best;
  throw new Refusal("invalid", {
    en: `Training diverged in its first epoch, at a learning rate of ${initialRate}.`,
    zh: `训练在第一轮即发散，学习率为 ${initialRate}。`,
  });
}

/** Every row once, in a new order. The first ones come round again to fill the last batch. */
function shuffledOrder(rows: number, length: number, random: Random): Int32Array {
  const shuffled = random.shuffle([...new Array(rows).keys()]);
  return new Int32Array(length).map((_, index) => shuffled[index % rows] as number);
}

function checkExamples(examples: Examples, task: Task): void {
  const [rows, { targets }] = [rowCount(examples), examples];
  if (rows === 0 || rows !== targets.length) {
    throw new Refusal("invalid", {
      en: `Training and validation each need at least one row, and a target for each: got ${rows} rows and ${targets.length} targets.`,
      zh: `训练集和验证集都至少需要一行数据，且每行须有目标值：现有 ${rows} 行、${targets.length} 个目标值。`,
    });
  }
  const isRegression = task === "regression";
  const bad = targets.findIndex((target) => !(isRegression ? Number.isFinite(target) : target === 0 || target === 1));
  if (bad >= 0) {
    throw new Refusal("invalid", {
      en: `Target ${bad + 1} is ${targets[bad]}, but must be ${isRegression ? "a finite number" : "0 or 1"}.`,
      zh: `第 ${bad + 1} 个目标值为 ${targets[bad]}，应为${isRegression ? "有限数值" : " 0 或 1"}。`,
    });
  }
}
