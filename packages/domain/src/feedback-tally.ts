// The sums from which feedback reports are made. Two tallies of one form add up, number by number.
// Ratings are on 0-4 with the best highest. An item, section or group that nobody answered is absent.

export type Moments = [count: number, sum: number, sumOfSquares: number];

/** How many ratings lie nearest to each of the grades 0 to 4. */
export type GradeCounts = number[];

export type RatingTally = { grades: GradeCounts; sum: number; notApplicable: number };

/** Of a section's ratings, or of the whole form's. These serve only for variances, never for a mean that is shown. */
export type ScaleTally = {
  /** Of each student's weighted mean. */
  means: Moments;
  /** For Cronbach's alpha, over the students who rated every item that skip logic cannot hide. */
  complete?: { count: number; itemSums: number[]; itemSquares: number; totalSquares: number };
};

export type FeedbackTally = {
  /** By item id, as are `choices`, `numbers` and `groups`. */
  ratings: Record<string, RatingTally>;
  /** `chosen` follows the order of the item's options. */
  choices: Record<string, { answered: number; chosen: number[] }>;
  numbers: Record<string, Moments>;
  /** By option id: all the ratings of the students who chose it, pooled over the items. */
  groups: Record<string, Record<string, GradeCounts>>;
  overall: ScaleTally;
  sections: Record<string, ScaleTally>;
  /** The forms with enough ratings to tell, and those of them that give one answer throughout. */
  uniform: [judged: number, found: number];
};
