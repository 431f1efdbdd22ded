export const SCORE_FEATURES = 4;

/** Questionnaires differ in length, so ratings from 0 to 1 are summed up: whether there are any, mean, least and most. */
export function scoreFeatures(scores: readonly number[] = []): number[] {
  if (scores.length === 0) return [0, 0, 0, 0];
  const mean = scores.reduce((sum, score) => sum + score) / scores.length;
  return [1, mean, Math.min(...scores), Math.max(...scores)];
}
