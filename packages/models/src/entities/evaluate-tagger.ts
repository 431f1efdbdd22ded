import type { Entity, TaggedText } from "@teachline/domain/entities";
import { Refusal } from "@teachline/domain/refusal";
import { type Design, FULL_DESIGN, SMALL_DESIGN } from "./design";
import { spanScores } from "./span-scores";
import { readTagger, writeTagger } from "./tagger-model";
import { freshTagger, randomEmbeddings } from "./training/fresh-tagger";
import { holdOutTexts } from "./training/hold-out-texts";
import { characterCount, recipeFor } from "./training/recipes";
import { type TaggerTraining, trainTagger, withTagger } from "./training/train-tagger";

export type TaggedFiles = { train: TaggedText[]; valid?: TaggedText[] };
export type EvaluationOptions = Partial<Omit<TaggerTraining, "texts">> & { seed: number; design?: Partial<Design> };

/** A run reads about this many characters, in no fewer and no more than these epochs. */
const [CHARACTERS_PER_RUN, MIN_EPOCHS, MAX_EPOCHS] = [1_500_000, 3, 40];
/** More would take time and tell the epochs apart no better. */
const MAX_HELD_OUT = 2000;

/** Trains a new tagger on whatever types the texts have: over `options.encoder`, or else over embeddings of its own. */
async function learnTagger(files: TaggedFiles, options: EvaluationOptions): Promise<Uint8Array> {
  const { encoder, seed } = options;
  const types = [...new Set(files.train.flatMap(({ entities }) => entities.map(({ type }) => type)))].sort();
  if (types.length === 0) {
    throw new Refusal("invalid", {
      en: "The training file has no entities to learn from.",
      zh: "训练文件中没有可供学习的实体。",
    });
  }
  const { kept: texts, held } = files.valid
    ? { kept: files.train, held: files.valid }
    : holdOutTexts(files.train, Math.min(0.1, MAX_HELD_OUT / files.train.length));
  const design = { ...(encoder ? FULL_DESIGN : SMALL_DESIGN), ...options.design };
  const start = freshTagger(design, types, encoder ?? randomEmbeddings(texts, design.inputSize, seed), seed);
  const model = await trainTagger(start, {
    ...recipeFor(start, texts),
    texts,
    epochs: Math.max(MIN_EPOCHS, Math.min(MAX_EPOCHS, Math.round(CHARACTERS_PER_RUN / characterCount(texts)))),
    validate: held.length > 0 ? async (tagger) => spanScores(held, await tagger.tag(held)).f1 : undefined,
    ...options,
  });
  return writeTagger(model);
}

/** Trains a tagger, and scores it as it is stored. F1 is over exact spans, from 0 to 1. */
export async function evaluateTagger(
  files: TaggedFiles & { test: TaggedText[] },
  options: EvaluationOptions,
): Promise<{ weights: Uint8Array; predictions: Entity<string>[][]; metrics: Record<string, number> }> {
  const weights = await learnTagger(files, options);
  const model = readTagger(weights);
  // An entity of a type that the test file happens to lack is still a mistake.
  const lacking = model.types.filter((type) => !files.test.some((text) => text.types.includes(type)));
  const test = files.test.map((text) => ({ ...text, types: [...text.types, ...lacking] }));
  const predictions = await withTagger(model, options, (tagger) => tagger.tag(test));
  const { f1, precision, recall, labelled } = spanScores(test, predictions);
  const byType = model.types.map((type) => [`f1_${type}`, spanScores(test, predictions, type).f1]);
  return {
    weights,
    predictions,
    metrics: { rows: test.length, entities: labelled, f1, precision, recall, ...Object.fromEntries(byType) },
  };
}
