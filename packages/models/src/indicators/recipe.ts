/** How a classifier is shaped and trained. */
export const RECIPE = {
  width: 150,
  /** For each kernel. */
  filters: 64,
  /** 0 leaves the attention layer out. */
  attentionWidth: 16,
  /** How often a piece must occur in the training rows to get a row, if it has no vector yet. */
  minCount: 2,
  /** The same for a gram of the votes, and how dearly they count a training row that they get wrong. */
  minGramCount: 1,
  voteCost: 0.5,
  /** The root mean square of a row at the start. */
  wordScale: 0.3,
  encoderScale: 0.3,
  /** The most variants made of one row in an epoch. 0 turns augmentation off. */
  maxCopies: 1,
  epochs: 6,
  batchWords: 512,
  rate: 0.002,
  pieceRateFactor: 3,

  projectionRateFactor: 0.3,
  decay: 0.1,

  smoothing: 0.1,
  dropout: { features: 0.3, words: 0.3, pooled: 0.3 },
  /** The shares of words that lose all their pieces in a step, and that lose their own row. */
  hiddenWords: 0.15,
  unseenWords: 0.2,
};

export type Recipe = typeof RECIPE;

/** A large set needs few passes and can do without its rarest pieces. A small one needs small batches, to get its steps. */
export function recipeFor(rows: number): Recipe {
  if (rows > 20_000) return { ...RECIPE, epochs: 3, batchWords: 1280, minGramCount: 2, voteCost: 0.15 };
  return rows > 1500 ? RECIPE : { ...RECIPE, epochs: 15, batchWords: 192 };
}
