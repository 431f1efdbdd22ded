/** How a classifier is shaped and trained. */
export const RECIPE = {
  width: 150,
  /** For each kernel. */
  filters: 64,
  /** 0 leaves the attention layer out. */
  attentionWidth: 16,
  /** How often a piece must occur in the training rows to get a row, if it has no vector yet. */
  minCount: 2,
  /** The root mean square of a row at the start. */
  wordScale: 0.3,
  encoderScale: 0.3,
  /** The most variants made of one row in an epoch. 0 turns augmentation off. */
  maxCopies: 1,
  epochs: 10,
  batchWords: 512,
  rate: 0.002,
  pieceRateFactor: 3,
  voteRateFactor: 50,
  projectionRateFactor: 0.3,
  decay: 0.1,
  adversarial: 0,
  smoothing: 0.1,
  dropout: { features: 0.3, words: 0.3, pooled: 0.3 },
  /** The shares of words that lose all their pieces in a step, and that lose their own row. */
  hiddenWords: 0.15,
  unseenWords: 0.2,
};

export type Recipe = typeof RECIPE;
