import { softplus } from "@teachline/tensor/ops/activations";
import { add, mul, square, sub } from "@teachline/tensor/ops/arithmetic";
import { mean } from "@teachline/tensor/ops/reductions";
import type { Tensor } from "@teachline/tensor/tensor";
import type { Network, Rows, Task } from "./network";

export type Examples = Rows & { targets: Float32Array };

/** How one task's targets are scaled and its errors measured. An output of 0 predicts the training rows' mean. */
export type Objective = {
  target: Network["target"];
  /** Targets as `error` takes them. */
  encode(targets: Float32Array): Float32Array;
  /** The mean over the last two axes, [rows, 1]: squared error or cross-entropy. */
  error(outputs: Tensor, targets: Tensor): Tensor;
};

export function fitObjective(task: Task, targets: Float32Array): Objective {
  const total = targets.reduce((sum, target) => sum + target, 0);
  if (task === "classification") {
    const offset = Math.log((total + 0.5) / (targets.length - total + 0.5));
    return {
      target: { offset, scale: 1 },
      encode: (labels) => labels,
      error(outputs, labels) {
        const logOdds = add(outputs, offset);
        return mean(sub(softplus(logOdds), mul(labels, logOdds)), [-2, -1]);
      },
    };
  }
  const offset = total / targets.length;
  const scale = Math.sqrt(targets.reduce((sum, target) => sum + (target - offset) ** 2, 0) / targets.length) || 1;
  return {
    target: { offset, scale },
    encode: (values) => values.map((value) => (value - offset) / scale),
    error: (outputs, values) => mean(square(sub(outputs, values)), [-2, -1]),
  };
}
