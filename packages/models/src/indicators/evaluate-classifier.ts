import type { Candidate, LabelledText } from "@teachline/domain/indicators";
import type { Device } from "@teachline/tensor/session";
import { without } from "../learning/hold-out";
import { calibrationError, probabilities } from "./calibration";
import { type ClassifierModel, encoderFor, readModel, writeModel } from "./model";
import { likeliest, openPredictor } from "./predictor";
import { readWords, type WordEncoder } from "./read-words";
import { type ClassReport, scoreClasses } from "./score-classes";
import { type Training, trainClassifier } from "./train-classifier";

export type Answer = Candidate<string> & { shares: number[] };
export type Scores = ClassReport & { calibrationError: number };

const TEXTS_AT_ONCE = 512;

/** Answers every text, even one that the product would skip. `shares` follow the model's labels. */
export async function answerAll(
  model: ClassifierModel,
  rows: readonly { text: string }[],
  options: { encoder?: WordEncoder; device?: Device } = {},
): Promise<Answer[]> {
  const encoder = encoderFor(model, options.encoder);
  const predictor = await openPredictor(model, options.device);
  const answers: Answer[] = [];
  try {
    for (let from = 0; from < rows.length; from += TEXTS_AT_ONCE) {
      const texts = [];
      for (const { text } of rows.slice(from, from + TEXTS_AT_ONCE)) texts.push(await readWords(text, encoder));
      for (const { logits } of await predictor.predict(texts)) {
        const shares = probabilities(logits, model.temperature);
        answers.push({ label: model.labels[likeliest(shares)] ?? null, confidence: Math.max(...shares), shares });
      }
    }
    return answers;
  } finally {
    await predictor.release();
  }
}

export function scoreAnswers(
  labels: readonly (string | null)[],
  answers: readonly Candidate<string>[],
  rows: readonly LabelledText[],
): Scores {
  const judged = answers.map(({ label, confidence }, row) => ({ confidence, isRight: label === rows[row]?.label }));
  const [predicted, actual] = [answers.map(({ label }) => label), rows.map(({ label }) => label)];
  return { ...scoreClasses(labels, predicted, actual), calibrationError: calibrationError(judged) };
}

export type ClassifierEvaluation = {
  weights: Uint8Array;
  answers: Answer[];
  scores: Scores;
  /** Without the test rows whose text is also a training row's. */
  unseenScores: Scores;
};

/** Trains, and scores the model as it is stored. Training is not shown the test rows. */
export async function evaluateClassifier({
  test,
  ...training
}: Training & { test: readonly LabelledText[] }): Promise<ClassifierEvaluation> {
  const weights = writeModel(await trainClassifier(training));
  const model = readModel(weights);
  const answers = await answerAll(model, test, training);
  const unseen = without(
    test.map((row, at) => ({ ...row, answer: answers[at] as Answer })),
    training.train,
  );
  return {
    weights,
    answers,
    scores: scoreAnswers(model.labels, answers, test),
    unseenScores: scoreAnswers(
      model.labels,
      unseen.map(({ answer }) => answer),
      unseen,
    ),
  };
}
