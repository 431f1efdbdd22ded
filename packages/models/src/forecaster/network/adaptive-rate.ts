const LOWEST_SHARE = 0.1;
const HIGHEST_SHARE = 2;

/**
 * Equation 6: λ(t) = λ(t - 1) × (1 - (E(t) - E(t - 1)) / E(t - 1)), so the rate rises as the error falls.
 * It is bounded, because a doubled error would otherwise stop learning and a vanishing one would let the rate run away.
 */
export function adaptRate(rate: number, initialRate: number, previousError: number, error: number): number {
  const adapted = previousError > 0 ? rate * (1 - (error - previousError) / previousError) : rate;
  return Math.min(Math.max(adapted, LOWEST_SHARE * initialRate), HIGHEST_SHARE * initialRate);
}
