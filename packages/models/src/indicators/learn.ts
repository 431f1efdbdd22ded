import { groupBy } from "@teachline/domain/group-by";
import { type Random, seededRandom } from "@teachline/stats/random";
import { logSoftmax } from "@teachline/tensor/ops/activations";
import { mul, neg } from "@teachline/tensor/ops/arithmetic";
import { mean, sum } from "@teachline/tensor/ops/reductions";
import type { Device } from "@teachline/tensor/session";
import { input, type Tensor } from "@teachline/tensor/tensor";
import { augment, oversample } from "@teachline/text/augment";
import { fit } from "../learning/fit";
import type { Network } from "../learning/learner";
import type { Parameters } from "../learning/parameters";
import type { ClassifierModel } from "./model";
import { forward, networkInputs } from "./network";
import { longestOf, padBatch, paddedLength } from "./pad-batch";
import { byWord, SLOTS, spellingOver } from "./pieces";
import { likeliest } from "./predictor";
import { passagesOf, type Word } from "./read-words";
import type { Recipe } from "./recipe";

/** `target` is a probability for each class. */
export type Example = { text: string; words: Word[]; target: number[] };
type Passage = Omit<Example, "text">;

export type Learning = {
  /** Only these are ever augmented. */
  examples: readonly Example[];
  /** Rows that help but are not oversampled, drawn afresh for each epoch. */
  extras?(random: Random): readonly Example[];
  synonyms?: ReadonlyMap<string, readonly string[]>;
  recipe: Recipe;
  seed: number;
  device?: Device;
  validate?(parameters: Parameters): Promise<number>;
  onProgress?(share: number): void;
  onEpoch?(report: { epoch: number; loss: number; score?: number }): void;
};

/** Descends from a model's parameters. Each epoch has the examples, and new variants of those of the rarer classes. */
export function learn(model: ClassifierModel, learning: Learning): Promise<Parameters> {
  const { examples, extras, synonyms, recipe, seed, device, validate, onProgress, onEpoch } = learning;
  const classes = [...groupBy(examples, ({ target }) => likeliest(target)).values()];
  const random = seededRandom(seed);
  const synonymOf = (word: Word): Word | undefined => {
    const found = synonyms?.get(word.word);
    // It keeps the encoder's features of the word that it stands for, so a variant costs no pass of the encoder.
    return found && { ...word, word: random.pick(found) };
  };
  const variantOf = (example: Example): Passage => ({
    ...example,
    words: augment(clausesOf(example), synonymOf, random),
  });
  return fit<Passage>({
    network: trainingNetwork(model, recipe),
    start: model.parameters,
    examples: () =>
      [
        ...examples,
        ...oversample(classes, recipe.maxCopies, random).map(variantOf),
        ...(extras?.(random) ?? []),
      ].flatMap(({ words, target }) => passagesOf(words).map((words) => ({ words, target }))),
    epochs: recipe.epochs,
    batch: { tokens: recipe.batchWords },
    rate: recipe.rate,
    rateFactors: { pieces: recipe.pieceRateFactor, projection: recipe.projectionRateFactor },
    decay: recipe.decay,

    ...{ seed, device, validate, onProgress, onEpoch },
  });
}

function clausesOf({ text, words }: Example): Word[][] {
  const clauses: Word[][] = [[]];
  for (const [at, word] of words.entries()) {
    if (at > 0 && /[，。！？；,.!?;\n]/.test(text.slice(words[at - 1]?.end, word.start))) clauses.push([]);
    clauses.at(-1)?.push(word);
  }
  return clauses;
}

function trainingNetwork(model: ClassifierModel, recipe: Recipe): Network<Passage> {
  const { sizes } = model;
  const spell = byWord(spellingOver(model.vocabulary));
  const floor = recipe.smoothing / sizes.classes;
  return {
    tables: { pieces: ["batch", "length", SLOTS] },
    build(weights, { dropout }) {
      const inputs = networkInputs(sizes);
      const [shares, targets] = [input(["batch", "length", SLOTS, 1]), input(["batch", sizes.classes])];
      const vectors = sum(mul(weights.pieces as Tensor, shares), 2);
      const { logits } = forward(sizes, weights, vectors, inputs, { dropout, rates: recipe.dropout });
      // Equation 6, the cross-entropy.
      return { inputs: { ...inputs, shares, targets }, loss: neg(mean(sum(mul(targets, logSoftmax(logits)), 1))) };
    },
    lengthOf: ({ words }) => paddedLength(words),
    feed(batch, random) {
      const passages = batch.map(({ words }) => words);
      const rows = new Int32Array(batch.length * longestOf(passages) * SLOTS).fill(-1);
      const shares = new Float32Array(rows.length);
      const { feeds, sizes } = padBatch(passages, model, (word, position) => {
        if (random.uniform() < recipe.hiddenWords) return;
        const spelling = spell(word);
        rows.set(spelling.rows, position * SLOTS);
        shares.set(spelling.shares, position * SLOTS);
        // As if the word had never been seen, so that its parts learn to stand in for it.
        if (spelling.rows.length > 1 && random.uniform() < recipe.unseenWords) rows[position * SLOTS] = -1;
      });
      const targets = batch.flatMap(({ target }) => target.map((share) => floor + (1 - recipe.smoothing) * share));
      return { feeds: { ...feeds, shares, targets }, sizes, rows: { pieces: rows } };
    },
  };
}
