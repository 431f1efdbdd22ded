import type { Device } from "@teachline/domain/inference-protocol";
import { Refusal } from "@teachline/domain/refusal";
import { seededRandom } from "@teachline/stats/random";
import type { HeardSitting } from "../scoring/sittings";
import { type AnswerMetrics, answerMetrics } from "./exercises/answer-metrics";
import { fitDifficulties } from "./exercises/difficulties";
import { exerciseTracer, exerciseTuning } from "./exercises/exercise-tracer";
import { type Answer, asSittings, byLearner, type Learner } from "./exercises/learners";
import { nextAnswers, predictAnswers } from "./exercises/next-answers";
import { type ReadOut, readOutChances, trainReadOut } from "./exercises/read-out";
import { type GivenAnswer, offScale, onScale, type ScoreScale, scoreScaleOf } from "./exercises/score-scale";
import { type RecordedAnswer, trackRecord } from "./exercises/track-record";
import type { Tracer } from "./tracer";
import { type CurvePoint, descend } from "./training/descend";
import { layerTuning, together } from "./training/knobs";
import { cutIntoPieces, type Piece, toBatches } from "./training/pieces";

/** `difficulties` are in points, by item. `readOut` is absent where it did not help. */
export type ExerciseModel = { tracer: Tracer; difficulties: Record<string, number>; readOut?: ReadOut };

export type EvaluationPoint = CurvePoint & { stage: "filter" | "graph" | "read-out" };

export type EvaluationOptions = {
  seed: number;
  /** False leaves every keyword without neighbours, in the filter and in the convolutions. */
  graph?: boolean;
  /** Passes over the training answers. */
  epochs?: number;
  device?: Device;
  signal?: AbortSignal;
  onProgress?(point: EvaluationPoint): void;
};

export type TracerEvaluation = {
  /** For each test answer, from that learner's earlier test answers alone: the higher class's chance, or the expected score. */
  predictions: number[];
  metrics: AnswerMetrics;
  model: ExerciseModel & { scale: ScoreScale };
  curve: EvaluationPoint[];
};

const EPOCHS = 3;
const READ_OUT_PASSES_PER_EPOCH = 3;
const STEPS = { filter: 60, least: 150, most: 3000 };
/** Scoring more learners than this at each check would cost more than the training between checks. */
const VALIDATION = { share: 0.1, maxLearners: 600 };

/** Trains a tracer on learners' answers in time order, and scores it on other answers. */
export async function evaluateTracer(
  files: { train: readonly GivenAnswer[]; valid?: readonly GivenAnswer[]; test: readonly GivenAnswer[] },
  options: EvaluationOptions,
): Promise<TracerEvaluation> {
  const scale = scoreScaleOf(files.train);
  const test = onScale(scale, files.test);
  const valid = files.valid && onScale(scale, files.valid);
  const trained = await trainOnAnswers(onScale(scale, files.train), valid, options);
  const model = { ...trained.model, scale };
  const predictions = await predictScores(model, files.test, options);
  const scores = scale.isRange ? files.test.map(({ score }) => Number(score)) : test.map(({ score }) => score);
  return { predictions, metrics: answerMetrics(scores, predictions), model, curve: trained.curve };
}

export async function predictScores(
  model: ExerciseModel & { scale: ScoreScale },
  answers: readonly GivenAnswer[],
  options: Pick<EvaluationOptions, "device" | "signal"> = {},
): Promise<number[]> {
  const learners = byLearner(onScale(model.scale, answers));
  const histories = historiesOf(model, learners);
  const chances = model.readOut
    ? await readOutChances(model.readOut, await recordsOf(model.tracer, histories, options), options.device)
    : await predictAnswers(model.tracer, histories, options);
  const predictions = new Array<number>(answers.length);
  for (const [learner, { positions }] of learners.entries()) {
    for (const [index, position] of positions.entries()) {
      predictions[position] = Number(offScale(model.scale, chances[learner]?.[index] as number).toPrecision(7));
    }
  }
  return predictions;
}

/** In turn: the filter alone, the items' difficulties from what it missed, the filter and graph layers, and the read-out. */
async function trainOnAnswers(
  train: readonly Answer[],
  valid: readonly Answer[] | undefined,
  { seed, graph = true, epochs = EPOCHS, device, signal, onProgress }: EvaluationOptions,
): Promise<{ model: ExerciseModel; curve: EvaluationPoint[] }> {
  const random = seededRandom(seed);
  const learners = random.shuffle(byLearner(train));
  const setAside = Math.min(VALIDATION.maxLearners, Math.ceil(VALIDATION.share * learners.length));
  const judges = valid
    ? random.shuffle(byLearner(valid)).slice(0, VALIDATION.maxLearners)
    : learners.splice(0, setAside);
  if (learners.length === 0 || judges.length === 0) throw tooFewLearners();

  const model: ExerciseModel = { tracer: exerciseTracer(learners, graph, random), difficulties: {} };
  const curve: EvaluationPoint[] = [];
  const piecesOf = (histories: HeardSitting[][]): Piece[] =>
    histories.flatMap((history) => cutIntoPieces(model.tracer, history));
  const noteIn = (stage: EvaluationPoint["stage"]) => (point: CurvePoint) => {
    curve.push({ ...point, stage });
    onProgress?.({ ...point, stage });
  };
  async function fit(stage: "filter" | "graph", histories: HeardSitting[][]): Promise<void> {
    const { tracer } = model;
    const training = piecesOf(histories);
    const isWhole = stage === "graph";
    const steps = Math.min(STEPS.most, Math.max(STEPS.least, Math.ceil(epochs * toBatches(training, random).length)));
    model.tracer = await descend(tracer, {
      tuning: isWhole ? together(exerciseTuning(tracer), layerTuning(tracer, 0.02)) : exerciseTuning(tracer),
      objective: nextAnswers(tracer, isWhole),
      training,
      validation: piecesOf(historiesOf(model, judges)),
      steps: isWhole ? steps : STEPS.filter,
      checks: isWhole ? 6 : 1,
      patience: 3,
      random,
      device,
      signal,
      onPoint: noteIn(stage),
    });
  }

  let histories = historiesOf(model, learners);
  await fit("filter", histories);
  if (train.some(({ item }) => item !== undefined)) {
    const { ofItems, without } = fitDifficulties(
      learners,
      await predictAnswers(model.tracer, histories, { device, signal }),
    );
    model.difficulties = ofItems;
    histories = learners.map((learner, index) => asSittings(model.tracer, learner, without(index)));
  }
  await fit("graph", histories);
  model.readOut = await trainReadOut({
    training: await recordsOf(model.tracer, histories, { device, signal }),
    validation: await recordsOf(model.tracer, historiesOf(model, judges), { device, signal }),
    keywords: model.tracer.keywords.length,
    epochs: Math.ceil(READ_OUT_PASSES_PER_EPOCH * epochs),
    seed,
    device,
    signal,
    onPoint: noteIn("read-out"),
  });
  return { model, curve };
}

async function recordsOf(
  tracer: Tracer,
  histories: HeardSitting[][],
  options: Pick<EvaluationOptions, "device" | "signal">,
): Promise<RecordedAnswer[][]> {
  const chances = await predictAnswers(tracer, histories, options);
  return histories.map((history, learner) => trackRecord(history, chances[learner] as Float32Array));
}

function historiesOf({ tracer, difficulties }: ExerciseModel, learners: Learner[]): HeardSitting[][] {
  const difficultyOf = (item: string): number =>
    Object.hasOwn(difficulties, item) ? (difficulties[item] as number) : 0;
  return learners.map((learner) => asSittings(tracer, learner, difficultyOf));
}

function tooFewLearners(): Refusal {
  return new Refusal("invalid", {
    en: "The tracer needs a learner to train on and another to tell when to stop: two in the training file, or one in it and one in a validation file.",
    zh: "追踪模型至少需要一名学习者用于训练、另一名用于判断何时停止：训练文件中要有两名，或训练文件和验证文件各有一名。",
  });
}
