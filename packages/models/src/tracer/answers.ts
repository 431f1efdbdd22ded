import { sigmoid } from "@teachline/tensor/ops/activations";
import { add, div, mul, sqrt, square, sub } from "@teachline/tensor/ops/arithmetic";
import { concat } from "@teachline/tensor/ops/indexing";
import { zerosLike } from "@teachline/tensor/ops/layout";
import { max } from "@teachline/tensor/ops/logic";
import type { Tensor } from "@teachline/tensor/tensor";

/** Keeps an answer that was all but certain from having an infinite variance. */
const LEAST_INFORMATION = 1e-4;

/** The log-odds of a right answer for each point of level. Doubt flattens the curve, by the probit approximation. */
export function oddsSlope(variance: Tensor, itemVariance: Tensor): Tensor {
  return div(1, sqrt(add(itemVariance, mul(variance, Math.PI / 8))));
}

/**
 * The rating that moves the filter as this answer moves the posterior (assumed density filtering). With g and −c the
 * first two derivatives of the answer's log-probability by the mean, the surprise is g / c and its variance 1 / c.
 */
export function readAnswer(
  value: Tensor,
  mean: Tensor,
  variance: Tensor,
  itemVariance: Tensor,
): { surprise: Tensor; surpriseVariance: Tensor } {
  const slope = oddsSlope(variance, itemVariance);
  const chance = sigmoid(mul(slope, sub(mean, 50)));
  const surpriseVariance = div(1, mul(square(slope), max(mul(chance, sub(1, chance)), LEAST_INFORMATION)));
  const surprise = mul(mul(slope, sub(div(value, 100), chance)), surpriseVariance);
  // The second row is that of use, which answers do not have.
  return { surprise: concat([surprise, zerosLike(surprise)], -2), surpriseVariance };
}
