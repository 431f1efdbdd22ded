import type { LabelledText } from "@teachline/domain/indicators";
import { Refusal } from "@teachline/domain/refusal";
import { seededRandom } from "@teachline/stats/random";
import type { Device } from "@teachline/tensor/session";
import { holdOut, textKey, without } from "../learning/hold-out";
import { filled, type Parameter } from "../learning/parameters";
import { type Judgement, judge, meanGain } from "../learning/verdict";
import type { Interval } from "../training/backtest";
import { calibrate } from "./calibrate";
import { toExamples } from "./examples";
import { type Example, learn } from "./learn";
import { type ClassifierModel, encoderFor, readModel, writeModel } from "./model";
import { piecesOf } from "./pieces";
import { likeliest, predictOnce } from "./predictor";
import { meaningfulWords, type WordEncoder } from "./read-words";
import { RECIPE } from "./recipe";
import { type ClassReport, scoreClasses } from "./score-classes";
import { VALIDATION_SHARE } from "./train-classifier";
import { fitVotes } from "./votes";

/** With fewer, too few are held out for any gain to be told from chance. */
export const MIN_CORRECTIONS = 30;
const HELD_OUT_SHARE = 0.3;
/** An encoder takes far longer to read a text than the network takes to learn it. */
const MAX_REHEARSED = { small: 6000, full: 1500 };
const REHEARSED_PER_EPOCH = 1500;
/** A few corrections are repeated, up to this many an epoch and `MAX_REPEATS` each; many get fewer epochs. */
const CORRECTIONS_PER_EPOCH = 500;
const MAX_REPEATS = 5;
const MAX_CORRECTION_PASSES = 60_000;
const TUNING = { ...RECIPE, epochs: 6, rate: 0.001, pieceRateFactor: 8, maxCopies: 0 };

export type Retraining = {
  weights: Uint8Array;
  encoder?: WordEncoder;
  /** Where a text is given twice, the later label counts. */
  corrections: readonly LabelledText[];
  /** Text of the kind that the model was trained on, so that it does not forget. A correction overrules it. */
  rehearsal: readonly LabelledText[];
  seed: number;
  device?: Device;
  onProgress?(share: number): void;
};

/** Both models on the same held-out rows. `gain` is in accuracy, with a 95% bootstrap interval. */
export type Comparison = { inUse: ClassReport; candidate: ClassReport; gain: Interval };

export type RetrainReport = Judgement<Comparison> & {
  trainedOn: { corrections: number; rehearsal: number };
  /** Words, characters and stems that the model has gained. */
  newPieces: number;
};

/** Fine-tunes on reviewers' labels. `weights` are the new model's whether or not it won. */
export async function retrainClassifier(
  retraining: Retraining,
): Promise<{ weights: Uint8Array; won: boolean; report: RetrainReport }> {
  const { seed, device, onProgress } = retraining;
  const inUse = readModel(retraining.weights);
  const encoder = encoderFor(inUse, retraining.encoder);
  const corrections = holdOut(usable(retraining.corrections, inUse), HELD_OUT_SHARE);
  const known = retraining.rehearsal.filter(({ label }) => inUse.labels.includes(label));
  const rehearsal = holdOut(known, VALIDATION_SHARE);
  const sample = (rows: LabelledText[]): LabelledText[] =>
    seededRandom(seed)
      .shuffle(without(rows, retraining.corrections))
      .slice(0, MAX_REHEARSED[encoder ? "full" : "small"]);

  const groups = [corrections.kept, corrections.held, sample(rehearsal.kept), sample(rehearsal.held)];
  const readingShare = encoder ? 0.7 : 0.05;
  const all = await toExamples(groups.flat(), inUse.labels, encoder, (share) => onProgress?.(readingShare * share));
  const [taught = [], heldCorrections = [], rehearsed = [], heldRehearsal = []] = groups.map(({ length }) =>
    all.splice(0, length),
  );

  const start = withPiecesOf(taught, inUse);
  const repeats = Math.min(MAX_REPEATS, Math.ceil(CORRECTIONS_PER_EPOCH / taught.length));
  const repeated = Array.from({ length: repeats }, () => taught).flat();
  const parameters = await learn(start, {
    examples: repeated,
    extras: (random) => random.shuffle(rehearsed).slice(0, Math.max(REHEARSED_PER_EPOCH, taught.length)),
    recipe: { ...TUNING, epochs: Math.min(TUNING.epochs, Math.ceil(MAX_CORRECTION_PASSES / taught.length)) },
    ...{ seed, device },
    onProgress: (share) => onProgress?.(readingShare + (0.98 - readingShare) * share),
  });
  const votes = fitVotes(inUse.votes, [...repeated, ...rehearsed], TUNING, seededRandom(seed));
  // Only the temperature is fitted to the held-out rows: it changes no answer, so they can still judge.
  const candidate = await calibrate({ ...start, parameters, votes }, [...heldCorrections, ...heldRehearsal], device, [
    inUse.voteWeight,
  ]);
  const weights = writeModel(candidate);

  // Judged as it is stored, rounding included.
  const models = { inUse, candidate: readModel(weights) };
  const held = { corrections: heldCorrections, rehearsal: heldRehearsal };
  const judged = await judge(held, (rows) => compare(models, rows, retraining));
  onProgress?.(1);
  return {
    weights,
    won: judged.verdict === "won",
    report: {
      ...judged,
      trainedOn: { corrections: taught.length, rehearsal: rehearsed.length },
      newPieces: start.vocabulary.length - inUse.vocabulary.length,
    },
  };
}

function usable(corrections: readonly LabelledText[], { labels }: ClassifierModel): LabelledText[] {
  const stranger = corrections.find(({ label }) => !labels.includes(label));
  if (stranger) {
    throw new Refusal("invalid", {
      en: `The model has no label "${stranger.label ?? "none"}", and retraining cannot add one.`,
      zh: `模型没有“${stranger.label ?? "无"}”这一标签，重新训练不能新增标签。`,
    });
  }
  const latest = new Map(corrections.map((row) => [textKey(row.text), row]));
  const rows = [...latest.values()].filter(({ text }) => meaningfulWords(text).length > 0);
  if (rows.length >= MIN_CORRECTIONS) return rows;
  throw new Refusal("invalid", {
    en: `Retraining needs at least ${MIN_CORRECTIONS} different labelled sentences, and there are ${rows.length}. Confirm or correct more, or import a labelled set.`,
    zh: `重新训练至少需要 ${MIN_CORRECTIONS} 个不同的已标注句子，目前只有 ${rows.length} 个。请继续确认或更正，或导入已标注的数据。`,
  });
}

/** New rows are zero, so the model starts with the same answers as before. */
function withPiecesOf(examples: Example[], model: ClassifierModel): ClassifierModel {
  const used = examples.flatMap(({ words }) => words.flatMap(({ word }) => piecesOf(word)));
  const vocabulary = [...new Set([...model.vocabulary, ...used])];
  const pieces = filled([vocabulary.length, model.sizes.width]);
  pieces.values.set((model.parameters.pieces as Parameter).values);
  return { ...model, vocabulary, parameters: { ...model.parameters, pieces } };
}

async function compare(
  models: Record<"inUse" | "candidate", ClassifierModel>,
  held: Example[],
  { seed, device }: Retraining,
): Promise<Comparison> {
  const { labels } = models.inUse;
  const labelOf = (scores: number[]): string | null => labels[likeliest(scores)] ?? null;
  const answersOf = async (model: ClassifierModel): Promise<(string | null)[]> =>
    (
      await predictOnce(
        model,
        held.map(({ words }) => words),
        device,
      )
    ).map(({ logits }) => labelOf(logits));
  const actual = held.map(({ target }) => labelOf(target));
  const [before, after] = [await answersOf(models.inUse), await answersOf(models.candidate)];
  const gains = actual.map((label, row) => Number(after[row] === label) - Number(before[row] === label));
  return {
    inUse: scoreClasses(labels, before, actual),
    candidate: scoreClasses(labels, after, actual),
    gain: meanGain(gains, seed),
  };
}
