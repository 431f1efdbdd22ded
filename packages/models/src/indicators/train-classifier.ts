import type { LabelledText } from "@teachline/domain/indicators";
import { Refusal } from "@teachline/domain/refusal";
import { seededRandom } from "@teachline/stats/random";
import { trainSkipGram, type WordVectors } from "@teachline/text/skip-gram";
import { words } from "@teachline/text/words";
import { holdOut, without } from "../learning/hold-out";
import { filled, type Parameter, type Parameters } from "../learning/parameters";
import { calibrate } from "./calibrate";
import { type Lesson, toExamples } from "./examples";
import { initialPieces } from "./initial-pieces";
import { type Example, type Learning, learn } from "./learn";
import type { ClassifierModel } from "./model";
import { initialLayers } from "./network";
import { likeliest, predictOnce } from "./predictor";
import type { WordEncoder } from "./read-words";
import { type Recipe, recipeFor } from "./recipe";
import { findSynonyms, type Thesaurus } from "./synonyms";
import { fitVotes, noVotes } from "./votes";

export const VALIDATION_SHARE = 0.1;
const MAX_LABELS = 200;

export type Training = Pick<Learning, "seed" | "device"> & {
  train: readonly (LabelledText & Partial<Lesson>)[];
  /** Chooses the epoch and calibrates. By default a tenth of `train`, held out before anything else is done. */
  valid?: readonly (LabelledText & Partial<Lesson>)[];
  /** More text for the word vectors. */
  unlabelled?: readonly string[];
  /** Rows that are learned from as they are. */
  lessons?: readonly (LabelledText | Lesson)[];
  thesaurus?: Thesaurus;
  /** Makes the model `full`. */
  encoder?: WordEncoder;
  /** Where the encoder is too slow for them all: it reads this many training rows, and the rest teach by their words alone. */
  encodedRows?: number;
  /** Vectors drawn from an encoder's vocabulary, which the model then does not need. */
  borrowed?: WordVectors;
  /** Skip-gram vectors of these same rows, for runs that compare settings. */
  learned?: WordVectors;
  recipe?: Partial<Recipe>;
  /** Told in a line of English what is being done. */
  onStep?(description: string): void;
};

/** The paper's pipeline: words, skip-gram vectors, oversampling and the network, and then calibration. */
export async function trainClassifier(training: Training): Promise<ClassifierModel> {
  const { encoder, seed, device, borrowed, onStep } = training;
  const recipe = { ...recipeFor(training.train.length), ...training.recipe };
  const random = seededRandom(seed);
  const { kept, held } = training.valid
    ? { kept: without(training.train, training.valid), held: training.valid }
    : holdOut(training.train, VALIDATION_SHARE);
  const labels = labelsOf(kept);
  const { encodedRows = kept.length } = training;
  onStep?.(
    `Reading ${kept.length} training and ${held.length} validation rows${encoder ? " through the encoder" : ""}`,
  );
  const examples = [
    ...(await toExamples(kept.slice(0, encodedRows), labels, encoder)),
    ...(await toExamples(kept.slice(encodedRows), labels)),
  ];
  const lessons = await toExamples(without(training.lessons ?? [], held), labels, encoder);
  const checks = (await toExamples(held, labels, encoder)).filter(({ target }) => target.some(Boolean));

  const sentences = examples.map((example) => example.words.map(({ word }) => word));
  const unlabelled = without(
    (training.unlabelled ?? []).map((text) => ({ text })),
    held,
  ).map(({ text }) => words(text));
  if (!training.learned) onStep?.("Training word vectors");
  const learned = training.learned ?? trainSkipGram([...sentences, ...unlabelled], random, { width: recipe.width });
  const seen = [...sentences.flat(), ...lessons.flatMap((lesson) => lesson.words.map(({ word }) => word))];
  const { vocabulary, pieces } = initialPieces(seen, { learned, borrowed }, recipe, random);
  const { width, filters, attentionWidth } = recipe;
  const sizes = { width, filters, attentionWidth, featureWidth: encoder?.width ?? 0, classes: labels.length };
  const start: ClassifierModel = {
    ...{ sizes, labels, vocabulary, temperature: 1, voteWeight: 0, encoderId: encoder?.id ?? null },
    parameters: { pieces, ...initialLayers(sizes, random) },
    votes: noVotes(labels.length),
    standard: encoder && standardOf(examples, encoder.width),
  };

  const checked = checks.map(({ words }) => words);
  async function accuracyOf(parameters: Parameters): Promise<number> {
    const predictions = await predictOnce({ ...start, parameters }, checked, device);
    return predictions.filter(({ logits }, row) => checks[row]?.target[likeliest(logits)]).length / checks.length;
  }
  const parameters = await learn(start, {
    ...{ examples, recipe, seed, device },
    onEpoch({ epoch, loss, score }) {
      const validation = score === undefined ? "" : `, validation accuracy ${score.toFixed(4)}`;
      onStep?.(`Epoch ${epoch} of ${recipe.epochs}: loss ${loss.toFixed(4)}${validation}`);
    },
    extras: (random) => random.shuffle(lessons),
    synonyms: recipe.maxCopies > 0 ? await findSynonyms(learned, training.thesaurus) : undefined,
    validate: checks.length > 0 ? accuracyOf : undefined,
  });
  const votes = fitVotes(start.votes, [...examples, ...lessons], recipe, random);
  return calibrate({ ...start, parameters, votes }, checks, device);
}

/** Sorted, with none last. */
function labelsOf(rows: Training["train"]): (string | null)[] {
  const found = new Set(rows.flatMap(({ label, shares }) => shares?.map((one) => one.label) ?? [label]));
  if (found.size < 2 || found.size > MAX_LABELS) {
    throw new Refusal("invalid", {
      en: `Training needs from 2 to ${MAX_LABELS} different labels, but the training rows have ${found.size}.`,
      zh: `训练需要 2 至 ${MAX_LABELS} 种标签，而训练数据中有 ${found.size} 种。`,
    });
  }
  return [...[...found].filter((label) => label !== null).sort(), ...(found.has(null) ? [null] : [])];
}

const MAX_STANDARD_EXAMPLES = 5000;

/** A few of an encoder's features are many times larger than the rest, and would drown them. */
function standardOf(examples: readonly Example[], width: number): Parameter {
  const step = Math.ceil(examples.length / MAX_STANDARD_EXAMPLES);
  const rows = examples.flatMap(({ words }, at) =>
    at % step === 0 ? words.flatMap(({ features }) => features ?? []) : [],
  );
  const [means, squares] = [new Float64Array(width), new Float64Array(width)];
  for (const features of rows) {
    for (let at = 0; at < width; at++) {
      (means[at] as number) += (features[at] as number) / rows.length;
      (squares[at] as number) += (features[at] as number) ** 2 / rows.length;
    }
  }
  const standard = filled([2, width]);
  standard.values.set([
    ...means,
    ...squares.map((square, at) => 1 / Math.sqrt(square - (means[at] as number) ** 2 + 1e-4)),
  ]);
  return standard;
}
