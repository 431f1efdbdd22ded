import type { Candidate, Classification } from "@teachline/domain/indicators";
import type { Device } from "@teachline/tensor/session";
import { isKnownLanguage } from "@teachline/text/language";
import { locateWords } from "@teachline/text/locate-words";
import { isMeaningful } from "@teachline/text/words";
import { probabilities } from "./calibration";
import { type ClassifierModel, encoderFor, readModel } from "./model";
import { openPredictor, type Prediction } from "./predictor";
import { addFeatures, type Word, type WordEncoder } from "./read-words";

export type Classifier = {
  /** What it may answer, besides none. */
  labels: string[];
  /** One answer for each text, whatever its length and whatever texts are beside it. */
  classify(texts: readonly string[]): Promise<Classification<string>[]>;
  /** Leaves the encoder open. */
  release(): Promise<void>;
};

type Skipped = NonNullable<Classification["skipped"]>;

/** Confidence is calibrated on sentences. In two words, such as "hello world", one loaded word would seem certain. */
const MIN_WORDS = 3;
const RUNNERS_UP = 2;
const MAX_WORDS = 5;
/** A word with less of the positive weight than this is not worth showing. */
const MIN_WORD_SHARE = 0.05;
/** Texts are read this many at a time, which bounds the encoder's features in memory. */
const TEXTS_AT_ONCE = 1024;

export async function openClassifier(
  weights: Uint8Array,
  options: { device?: Device; encoder?: WordEncoder } = {},
): Promise<Classifier> {
  const model = readModel(weights);
  const encoder = encoderFor(model, options.encoder);
  const predictor = await openPredictor(model, options.device);

  async function classifySome(texts: readonly string[]): Promise<Classification<string>[]> {
    const read = texts.map(wordsOrReason);
    if (encoder) {
      await Promise.all(
        read.map((words, at) => typeof words !== "string" && addFeatures(texts[at] as string, words, encoder)),
      );
    }
    const predictions = await predictor.predict(read.filter((words) => typeof words !== "string"));
    let next = 0;
    return read.map((words) =>
      typeof words === "string"
        ? { label: null, confidence: 0, runnersUp: [], words: [], skipped: words }
        : answerOf(model, words, predictions[next++] as Prediction),
    );
  }

  return {
    labels: model.labels.filter((label) => label !== null),
    async classify(texts) {
      const answers = [];
      for (let from = 0; from < texts.length; from += TEXTS_AT_ONCE) {
        answers.push(...(await classifySome(texts.slice(from, from + TEXTS_AT_ONCE))));
      }
      return answers;
    },
    release: predictor.release,
  };
}

function wordsOrReason(text: string): Word[] | Skipped {
  if (text.trim() === "") return "empty";
  if (!isKnownLanguage(text)) return "other-language";
  const all = locateWords(text);
  const words = all.filter(({ word }) => isMeaningful(word));
  return all.length < MIN_WORDS || words.length === 0 ? "too-short" : words;
}

const rounded = (share: number): number => Math.round(share * 1e4) / 1e4;

function answerOf(model: ClassifierModel, words: Word[], { logits, weights }: Prediction): Classification<string> {
  const shares = probabilities(logits, model.temperature);
  const [best, ...runnersUp] = largestOf(shares, 1 + RUNNERS_UP).map(
    (at): Candidate<string> => ({ label: model.labels[at] ?? null, confidence: rounded(shares[at] as number) }),
  );
  const heaviest = largestOf(weights, MAX_WORDS).filter((at) => (weights[at] as number) > 0);
  const total = heaviest.reduce((sum, at) => sum + (weights[at] as number), 0);
  const { label, confidence } = best as Candidate<string>;
  return {
    label,
    confidence,
    runnersUp,
    words: heaviest
      .map((at) => {
        const { start, end } = words[at] as Word;
        return { start, end, weight: rounded((weights[at] as number) / total) };
      })
      .filter(({ weight }) => weight >= MIN_WORD_SHARE),
  };
}

/** The positions of the `count` largest values, largest first. */
function largestOf(values: readonly number[], count: number): number[] {
  const found: number[] = [];
  for (let at = 0; at < values.length; at++) {
    let place = found.length;
    while (place > 0 && (values[found[place - 1] as number] as number) < (values[at] as number)) {
      if (place < count) found[place] = found[place - 1] as number;
      place--;
    }
    if (place < count) found[place] = at;
  }
  return found;
}
