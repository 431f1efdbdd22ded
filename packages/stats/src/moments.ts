/** A sample, as far as a mean and its error need it. `variance` is the unbiased one, and 0 for a single value. */
export type Sample = { count: number; mean: number; variance: number };

export function sampleFromSums(count: number, sum: number, sumOfSquares: number): Sample {
  // Rounding can leave the squares of equal values a hair below zero.
  const squares = Math.max(0, sumOfSquares - (sum * sum) / count);
  return { count, mean: sum / count, variance: count > 1 ? squares / (count - 1) : 0 };
}
