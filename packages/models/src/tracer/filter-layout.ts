import { RATING_SOURCES } from "@teachline/domain/evidence";
import type { Tracer } from "./tracer";

// The filter's state is the keywords' levels, then the errors that ratings share: this sitting's, each source's
// steady bias, and the severity of each of the most recent raters.

export const RATER_SLOTS = 6;
export const SITTING_ERROR = 0;
export const FIRST_RATER_ERROR = 1 + RATING_SOURCES.length;
export const ERROR_COUNT = FIRST_RATER_ERROR + RATER_SLOTS;

export function filterSize(tracer: Tracer): number {
  return tracer.keywords.length + ERROR_COUNT;
}
