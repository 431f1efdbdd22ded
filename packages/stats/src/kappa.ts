/** Two raters' points for one subject, on a scale of equal steps. */
export type RatingPair = readonly [number, number];

const DISAGREEMENT = {
  none: (steps: number): number => Math.sign(steps),
  linear: (steps: number): number => steps,
  quadratic: (steps: number): number => steps ** 2,
};

/**
 * Cohen (1968): 1 − observed disagreement / disagreement expected from each rater's own use of the scale. Distances are
 * steps of the scale, so a point that nobody used still lies between its neighbours. Null if chance alone would agree.
 */
export function weightedKappa(pairs: readonly RatingPair[], weights: keyof typeof DISAGREEMENT): number | null {
  const weigh = (a: number, b: number): number => DISAGREEMENT[weights](Math.abs(a - b));
  const [first, second] = [new Map<number, number>(), new Map<number, number>()];
  let observed = 0;
  for (const [a, b] of pairs) {
    observed += weigh(a, b);
    first.set(a, (first.get(a) ?? 0) + 1);
    second.set(b, (second.get(b) ?? 0) + 1);
  }
  let expected = 0;
  for (const [a, timesA] of first) for (const [b, timesB] of second) expected += timesA * timesB * weigh(a, b);
  return expected === 0 ? null : 1 - (observed * pairs.length) / expected;
}

/** The share of pairs at most `steps` apart: 0 for exact agreement, and 1 for adjacent. */
export function shareWithin(pairs: readonly RatingPair[], steps: number): number | null {
  return pairs.length === 0 ? null : pairs.filter(([a, b]) => Math.abs(a - b) <= steps).length / pairs.length;
}
