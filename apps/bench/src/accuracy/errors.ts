import type { Estimate } from "@teachline/domain/scoring";

export function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export function rootMeanSquare(errors: number[]): number {
  return Math.sqrt(mean(errors.map((error) => error ** 2)));
}

export type Judged = { estimate: Estimate; truth: number };
export type Accuracy = { rmse: number; bias: number; coverage: number };

export function accuracyOf(pairs: Judged[]): Accuracy {
  return {
    rmse: rootMeanSquare(pairs.map(({ estimate, truth }) => estimate.level - truth)),
    bias: mean(pairs.map(({ estimate, truth }) => estimate.level - truth)),
    coverage: mean(pairs.map(({ estimate, truth }) => Number(estimate.low <= truth && truth <= estimate.high))),
  };
}
