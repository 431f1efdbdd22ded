// The sums from which feedback reports are made. Tallies of one form add up.
// Ratings are on 0-4 with the best highest. An item, section or group that nobody answered is absent.

export type Moments = [count: number, sum: number, sumOfSquares: number];

/** How many ratings lie nearest to each of the grades 0 to 4. */
export type GradeCounts = number[];

export type RatingTally = { grades: GradeCounts; sum: number; notApplicable: number };

export type FeedbackTally = {
  /** By item id, as are `choices`, `numbers` and `groups`. */
  ratings: Record<string, RatingTally>;
  /** `chosen` follows the order of the item's options. */
  choices: Record<string, { answered: number; chosen: number[] }>;
  numbers: Record<string, Moments>;
  /** By option id: all the ratings of the students who chose it, pooled over the items. */
  groups: Record<string, Record<string, GradeCounts>>;
  /** Of each student's weighted mean, on the whole form and by section id. For variances only, never for a mean. */
  overall: Moments;
  sections: Record<string, Moments>;
  /** For Cronbach's alpha: sums over each pair of the form's rating items, which are numbered in order. */
  pairs: { items: number[]; sums: number[] };
  /** The forms with enough ratings to tell, and those of them that give one answer throughout. */
  uniform: [judged: number, found: number];
};
