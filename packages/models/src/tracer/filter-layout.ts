import { RATING_SOURCES } from "@teachline/domain/evidence";
import { targetsOf } from "./targets";
import type { Tracer } from "./tracer";

// The filter's state is the keywords' levels, then the errors that ratings share: this sitting's, each source's
// steady bias, the severity of each of the most recent raters and, if the tracer has them, today's lesson's.

export const RATER_SLOTS = 6;
export const SITTING_ERROR = 0;
export const FIRST_RATER_ERROR = 1 + RATING_SOURCES.length;
export const FIRST_LESSON_ERROR = FIRST_RATER_ERROR + RATER_SLOTS;

/** Answers share no errors. */
export function errorCount(tracer: Tracer): number {
  if (tracer.binary) return 0;
  return FIRST_LESSON_ERROR + (tracer.lessons ? 1 + targetsOf(tracer).groups.length : 0);
}

export function filterSize(tracer: Tracer): number {
  return tracer.keywords.length + errorCount(tracer);
}

/** Use gets an embedding of its own, beside the one that knows nothing of logs. */
export function embeddingRows({ graph }: Tracer): number {
  return graph.embeddingSize * (graph.maxUseCorrection ? 2 : 1);
}
