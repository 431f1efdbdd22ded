import { adamStep, startAdam, sumOfSquares, usualSquare } from "../../learning/adam";
import type { Parameter } from "../../learning/parameters";
import type { Knob } from "./knobs";

const MOMENTUM = 0.85;
/** Once its usual size is known, a gradient counts for at most this many times that, so that one odd batch cannot throw training off. */
const CLIP = { times: 5, afterSteps: 10 };

export type Turning = {
  values: Float32Array;
  /** `gradient` is of one batch's summed loss, and `share` is the part of the prior that goes with one batch. */
  step(gradient: ArrayLike<number>, share: number, pace: number): void;
};

/** One knob's values, moved by Adam down the loss and the knob's prior. */
export function startTurning({ centre, start = centre, priorSd, rate }: Knob): Turning {
  const state = startAdam({ knob: { shape: [centre.length], values: Float32Array.from(start) } });
  const { values } = state.values.knob as Parameter;
  let steps = 0;
  return {
    values,
    step(gradient, share, pace) {
      const slopes = values.map(
        (value, at) => (gradient[at] as number) + (share * (value - (centre[at] as number))) / priorSd ** 2,
      );
      const usual = steps < CLIP.afterSteps ? Number.POSITIVE_INFINITY : usualSquare(state, "knob", steps);
      const scale = Math.min(1, CLIP.times * Math.sqrt(usual / sumOfSquares(slopes)) || 1);
      adamStep(
        state,
        "knob",
        { values: slopes },
        { step: ++steps, rate: pace * rate, scale, decay: 0, momentum: MOMENTUM },
      );
    },
  };
}
