import type { Entity, TaggedText } from "@teachline/domain/entities";
import { Refusal } from "@teachline/domain/refusal";
import { seededRandom } from "@teachline/stats/random";
import { dequantise, type Quantised, quantise } from "@teachline/tensor/quantise";
import type { Encoder } from "../encoder/encoder";
import { without } from "../learning/hold-out";
import { type Judgement, judge, meanGain } from "../learning/verdict";
import type { Interval } from "../training/backtest";
import { countSpans, type SpanScores, spanScores } from "./span-scores";
import type { TaggerOptions } from "./tagger";
import { readTagger, type TaggerModel, writeTagger } from "./tagger-model";
import { holdOutTexts } from "./training/hold-out-texts";
import { recipeFor } from "./training/recipes";
import { trainTagger, withTagger } from "./training/train-tagger";

/** With fewer, too few are held out for any gain to be told from chance. */
export const MIN_CORRECTIONS = 20;
const HELD_OUT_SHARE = 0.3;
const EPOCHS = 6;
/** What one epoch reads of the corrections, and again of the rehearsal text. It bounds the time that a run takes. */
const CHARACTERS_PER_EPOCH = 25_000;
const MAX_REPEATS = 5;
/** Of the rate at which a tagger is first trained. */
const RATE_SHARE = 0.4;

export type Retraining = TaggerOptions & {
  weights: Uint8Array;
  /** Where a text is given twice, the later counts. */
  corrections: readonly TaggedText[];
  /** Text of the kind that the model was trained on, so that it does not forget. A correction overrules it. */
  rehearsal: readonly TaggedText[];
  seed: number;
  onProgress?(share: number): void;
};

/**
 * Both models on the same held-out texts. `gain` is how many fewer entities the candidate misses or invents, as a share
 * of twice those labelled, which is near the gain in F1; with a 95% bootstrap interval over texts.
 */
export type Comparison = {
  texts: number;
  inUse: SpanScores;
  candidate: SpanScores;
  gain: Interval;
  byType: { type: string; inUse: SpanScores; candidate: SpanScores }[];
};

export type RetrainReport = Judgement<Comparison> & {
  trainedOn: { corrections: number; rehearsal: number };
};

/** Fine-tunes on a college's corrections. `weights` are the new model's whether or not it won. */
export async function retrainTagger(
  retraining: Retraining,
): Promise<{ weights: Uint8Array; won: boolean; report: RetrainReport }> {
  const { seed, device, onProgress } = retraining;
  const inUse = readTagger(retraining.weights);
  const options = { device, encoder: retraining.encoder && remembering(retraining.encoder) };
  const corrections = holdOutTexts(usable(retraining.corrections, inUse), HELD_OUT_SHARE);
  const rehearsal = holdOutTexts(retraining.rehearsal);
  const [rehearsed, heldRehearsal] = [rehearsal.kept, rehearsal.held].map((texts) =>
    without(texts, retraining.corrections),
  ) as [TaggedText[], TaggedText[]];

  const random = seededRandom(seed);
  const repeated = Array.from({ length: MAX_REPEATS }, () => corrections.kept).flat();
  const recipe = recipeFor(inUse, [...repeated, ...rehearsed]);
  const trained = await trainTagger(inUse, {
    ...{ ...recipe, ...options, seed, epochs: EPOCHS, rate: RATE_SHARE * recipe.rate },
    texts: () => [repeated, rehearsed].flatMap((texts) => oneEpochOf(random.shuffle(texts))),
    onProgress: (share) => onProgress?.(0.9 * share),
  });
  const weights = writeTagger(trained);

  // Judged as it is stored, rounding included.
  const models = { inUse, candidate: readTagger(weights) };
  const held = { corrections: corrections.held, rehearsal: heldRehearsal };
  const judged = await judge(held, (texts) => compare(models, texts, options, seed));
  const trainedOn = { corrections: corrections.kept.length, rehearsal: rehearsed.length };
  onProgress?.(1);
  return { weights, won: judged.verdict === "won", report: { ...judged, trainedOn } };
}

function usable(corrections: readonly TaggedText[], { types }: TaggerModel): TaggedText[] {
  const stranger = corrections.flatMap(({ entities }) => entities).find(({ type }) => !types.includes(type));
  if (stranger) {
    throw new Refusal("invalid", {
      en: `The model has no entity type "${stranger.type}", and retraining cannot add one.`,
      zh: `模型没有“${stranger.type}”这一实体类型，重新训练不能新增类型。`,
    });
  }
  const texts = [...new Map(corrections.map((row) => [row.text, row])).values()].filter(({ text }) => text.trim());
  if (texts.length >= MIN_CORRECTIONS) return texts;
  throw new Refusal("invalid", {
    en: `Retraining needs at least ${MIN_CORRECTIONS} different corrected passages, and there are ${texts.length}. Confirm or correct more.`,
    zh: `重新训练至少需要 ${MIN_CORRECTIONS} 段不同的已更正文本，目前只有 ${texts.length} 段。请继续确认或更正。`,
  });
}

function oneEpochOf(texts: TaggedText[]): TaggedText[] {
  let characters = 0;
  return texts.filter(({ text }) => {
    const fits = characters < CHARACTERS_PER_EPOCH;
    characters += text.length;
    return fits;
  });
}

/** In memory and in 8 bits: a college's text is not left in a cache on disk. */
function remembering(encoder: Encoder): Encoder {
  const known = new Map<string, Quantised>();
  const blockLength = 64;
  return {
    ...encoder,
    async encode(ids) {
      const key = Array.from(ids).join();
      if (!known.has(key)) known.set(key, quantise(await encoder.encode(ids), blockLength));
      return dequantise(known.get(key) as Quantised, blockLength);
    },
  };
}

async function compare(
  models: Record<"inUse" | "candidate", TaggerModel>,
  held: TaggedText[],
  options: TaggerOptions,
  seed: number,
): Promise<Comparison> {
  const before = await withTagger(models.inUse, options, (tagger) => tagger.tag(held));
  const after = await withTagger(models.candidate, options, (tagger) => tagger.tag(held));
  const [inUse, candidate] = [spanScores(held, before), spanScores(held, after)];
  const errors = (text: TaggedText, entities: Entity<string>[] = []): number => {
    const { right, found, labelled } = countSpans(text, entities);
    return found + labelled - 2 * right;
  };
  const scale = held.length / (2 * Math.max(1, inUse.labelled));
  const gains = held.map((text, row) => scale * (errors(text, before[row]) - errors(text, after[row])));
  const byType = models.inUse.types.map((type) => ({
    type,
    inUse: spanScores(held, before, type),
    candidate: spanScores(held, after, type),
  }));
  return { texts: held.length, inUse, candidate, gain: meanGain(gains, seed), byType };
}
