import type { Day } from "./calendar";

export const RATING_SOURCES = ["self", "observation", "assessment", "interview", "feedback"] as const;
export const SOURCES = [...RATING_SOURCES, "log"] as const;
export type RatingSource = (typeof RATING_SOURCES)[number];
export type Source = (typeof SOURCES)[number];

/** Evidence about one teacher that shares a day, a source and a rater, and so shares an error. */
export type Sitting = {
  day: Day;
  source: Source;
  /** Empty when the rater is unknown, or when the source has none. */
  rater: string;
};

export type Evidence = Sitting & {
  /** The id of a keyword or of a dimension in any framework. Log evidence names keywords only. */
  target: string;
  /** A rating from 0 to 100 or, for log evidence, the number of actions on that day. */
  value: number;
  /** Of an interview's rating: the keyword's TF-IDF weight in the notes, from 0 to 1. */
  mention?: number | null;
};

/** A rating as it was given, on its own scale. `target` is the id of a keyword or a dimension. */
export type GivenRating = Sitting & { source: RatingSource; target: string; score: number; min: number; max: number };

/** Places a score from its own scale on the 0-100 scale of levels. */
export function toLevel(score: number, min: number, max: number): number {
  return (100 * (score - min)) / (max - min);
}
