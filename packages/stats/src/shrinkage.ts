import type { Sample } from "./moments";

/** A normal distribution: of a prior, of an estimate's error, or of the posterior. */
export type Normal = { mean: number; variance: number };

/** value = `mean` + the group's effect + noise, where effects vary by `between` and the noise by `within`. */
export type RandomEffects = { mean: number; between: number; within: number };

const BISECTIONS = 45;

/**
 * Fits the one-way random-effects model by REML; null without two groups and some spread within them.
 * With λ = between / within, weights w = n / (1 + λ n), residuals r from the weighted mean and
 * Q = SS(within) + Σ w r², minus twice the likelihood has the slope Σ w - Σ w² / Σ w - (N - 1) Σ w² r² / Q in λ.
 */
export function fitRandomEffects(groups: Sample[]): RandomEffects | null {
  const df = groups.reduce((all, { count }) => all + count, 0) - 1;
  const withinSquares = groups.reduce((all, { count, variance }) => all + (count - 1) * variance, 0);
  if (groups.length < 2 || withinSquares === 0) return null;

  function fitAt(ratio: number): RandomEffects & { slope: number } {
    let [weights, weighted, squaredWeights, squares, pull] = [0, 0, 0, withinSquares, 0];
    for (const { count, mean } of groups) {
      const weight = count / (1 + ratio * count);
      weights += weight;
      weighted += weight * mean;
      squaredWeights += weight * weight;
    }
    const centre = weighted / weights;
    for (const { count, mean } of groups) {
      const weight = count / (1 + ratio * count);
      squares += weight * (mean - centre) ** 2;
      pull += (weight * (mean - centre)) ** 2;
    }
    const within = squares / df;
    return { mean: centre, between: ratio * within, within, slope: weights - squaredWeights / weights - pull / within };
  }

  // The search is on λ / (1 + λ), which lies between 0 and 1.
  let [low, high] = [0, 1];
  for (let step = 0; step < BISECTIONS; step++) {
    const middle = (low + high) / 2;
    if (fitAt(middle / (1 - middle)).slope < 0) low = middle;
    else high = middle;
  }
  const { mean, between, within } = fitAt(low / (1 - low));
  return { mean, between, within };
}

/** The empirical Bayes estimate (the BLUP): drawn towards the prior's mean, and further the less certain it is. */
export function shrink(estimate: Normal, prior: Normal): Normal {
  const trust = prior.variance / (prior.variance + estimate.variance);
  return { mean: prior.mean + trust * (estimate.mean - prior.mean), variance: trust * estimate.variance };
}
