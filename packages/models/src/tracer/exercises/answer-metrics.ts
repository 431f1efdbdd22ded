import { accuracy, areaUnderCurve, rootMeanSquaredError } from "@teachline/stats/prediction-metrics";

export type AnswerMetrics = {
  rows: number;
  /** Null unless every score is 0 or 1, and both occur. */
  auc: number | null;
  /** Null unless every score is 0 or 1. */
  accuracy: number | null;
  rmse: number;
};

export function answerMetrics(scores: number[], predictions: ArrayLike<number>): AnswerMetrics {
  const isBinary = scores.every((score) => score === 0 || score === 1);
  const guesses = Array.from(predictions, (chance) => Number(chance >= 0.5));
  return {
    rows: scores.length,
    auc: isBinary ? areaUnderCurve(predictions, scores) : null,
    accuracy: isBinary ? accuracy(guesses, scores) : null,
    rmse: rootMeanSquaredError(scores, predictions),
  };
}
