import { add, div, exp, log, matmul, mul, sub } from "@teachline/tensor/ops/arithmetic";
import { slice } from "@teachline/tensor/ops/indexing";
import { broadcastTo } from "@teachline/tensor/ops/layout";
import { stopGradient } from "@teachline/tensor/ops/logic";
import { largest, sum } from "@teachline/tensor/ops/reductions";
import { scan } from "@teachline/tensor/scan";
import { constant, type FloatType, type Tensor } from "@teachline/tensor/tensor";
import { mayFollow, OUTSIDE } from "./tags";

/** Added to the score of a tag that a token may not have. */
export const BARRED = -1e4;

/**
 * The negative log-likelihood of all the paths that agree with the labels, summed over the batch (the marginal CRF of
 * Tsuboi and others, 2008): log Z(possible) - log Z(agreeing). With one such path it is the ordinary CRF loss.
 *
 * `scores` and both masks are [length, batch, tags]; a mask is 0 or BARRED. A path comes from OUTSIDE and returns to it.
 * Padding allows only OUTSIDE in both masks, and so cancels.
 */
export function crfLoss(scores: Tensor, transitions: Tensor, masks: Record<"possible" | "agreeing", Tensor>): Tensor {
  const tags = [...Array(transitions.shape[0]).keys()];
  const type = scores.type as FloatType;
  const valid = tags.flatMap((before) => tags.map((after) => Number(mayFollow(before, after))));
  const steps = mul(exp(transitions), constant(valid, [tags.length, tags.length], type));
  const outside = tags.map((tag) => Number(tag === OUTSIDE));
  const start = broadcastTo(constant(outside, [tags.length], type), scores.shape.slice(1));

  // The forward algorithm on probabilities that are rescaled at each step, so that a step is one matrix product.
  function logPartition(mask: Tensor): Tensor {
    const allowed = add(scores, mask);
    const peaks = stopGradient(largest(allowed, -1, { keepAxes: true }));
    const sequences = { odds: exp(sub(allowed, peaks)) };
    const { state, outputs } = scan({ state: { reach: start }, sequences }, ({ reach }, { odds }) => {
      const next = mul(matmul(reach, steps), odds);
      const total = sum(next, -1, { keepAxes: true });
      return { state: { reach: div(next, total) }, outputs: { total } };
    });
    const ending = matmul(state.reach, slice(steps, 1, OUTSIDE, OUTSIDE + 1));
    return add(sum(add(log(outputs.total), peaks), 0), log(ending));
  }
  return sum(sub(logPartition(masks.possible), logPartition(masks.agreeing)));
}
