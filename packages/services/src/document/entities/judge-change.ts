import type { TermChange } from "@teachline/domain/documents";

export type Pair = { before: number; after: number };

/** The 5% point of χ² with one degree of freedom. */
const CLEAR_G2 = 3.84;
/** In long documents even a slight difference is clear, and is still of no interest. */
const MIN_RATE_RATIO = 1.5;

/** G² = 2 Σ O ln(O / E), where E shares the two counts out in proportion to the two lengths. */
export function logLikelihood(counts: Pair, chars: Pair): number {
  const rate = (counts.before + counts.after) / (chars.before + chars.after);
  const term = (observed: number, length: number): number =>
    observed && observed * Math.log(observed / (rate * length));
  return 2 * (term(counts.before, chars.before) + term(counts.after, chars.after));
}

/** Null where the term is used about as often in both, for their lengths. */
export function judgeChange(counts: Pair, chars: Pair): TermChange | null {
  if (counts.before === 0) return "new";
  if (counts.after === 0) return "gone";
  const ratio = counts.after / chars.after / (counts.before / chars.before);
  if (logLikelihood(counts, chars) < CLEAR_G2 || Math.max(ratio, 1 / ratio) < MIN_RATE_RATIO) return null;
  return ratio > 1 ? "more" : "less";
}
