import type { Knob } from "./knobs";

const [MOMENTUM, SQUARE_MOMENTUM] = [0.85, 0.99];
/** A gradient counts for at most this many times its usual size, so that one odd batch cannot throw training off. */
const CLIP = 5;

/** One knob's values, moved by Adam (Kingma and Ba, 2015). */
export class Adam {
  readonly values: Float32Array;
  private readonly mean: Float64Array;
  private readonly meanSquare: Float64Array;
  private steps = 0;

  constructor(private readonly knob: Knob) {
    this.values = Float32Array.from(knob.start ?? knob.centre);
    this.mean = new Float64Array(this.values.length);
    this.meanSquare = new Float64Array(this.values.length);
  }

  /** `gradient` is of one batch's summed loss, and `share` is the part of the prior that goes with one batch. */
  step(gradient: ArrayLike<number>, share: number, pace: number): void {
    const { centre, priorSd, rate } = this.knob;
    const unbias = (momentum: number): number => 1 / (1 - momentum ** this.steps);
    const usualSquare = this.steps < 10 ? Number.POSITIVE_INFINITY : unbias(SQUARE_MOMENTUM) * sumOf(this.meanSquare);
    const slopes = Float64Array.from(
      this.values,
      (value, at) => (gradient[at] as number) + (share * (value - (centre[at] as number))) / priorSd ** 2,
    );
    const shrink = Math.min(1, CLIP * Math.sqrt(usualSquare / sumOf(slopes.map((slope) => slope ** 2))) || 1);
    this.steps++;
    const [forMean, forSquare] = [unbias(MOMENTUM), unbias(SQUARE_MOMENTUM)];
    for (const [at, unclipped] of slopes.entries()) {
      const slope = shrink * unclipped;
      const mean = MOMENTUM * (this.mean[at] as number) + (1 - MOMENTUM) * slope;
      const meanSquare = SQUARE_MOMENTUM * (this.meanSquare[at] as number) + (1 - SQUARE_MOMENTUM) * slope ** 2;
      this.mean[at] = mean;
      this.meanSquare[at] = meanSquare;
      (this.values[at] as number) -= (pace * rate * forMean * mean) / (Math.sqrt(forSquare * meanSquare) + 1e-8);
    }
  }
}

function sumOf(values: Float64Array): number {
  return values.reduce((sum, value) => sum + value, 0);
}
