import { copyParameters, filled, mapParameters, type Parameter, type Parameters } from "./parameters";

const [MOMENTUM, SQUARE_MOMENTUM] = [0.9, 0.99];

/** The gradient of a whole parameter, or of the listed rows of a table, each listed once. */
export type Slope = { values: Float32Array; rows?: number[] };

/** All that a run needs to go on from where it stopped. */
export type AdamState = Record<"values" | "mean" | "meanSquare", Parameters>;

export function startAdam(parameters: Parameters): AdamState {
  const zeros = (): Parameters => mapParameters(parameters, ({ shape }) => filled(shape));
  return { values: copyParameters(parameters), mean: zeros(), meanSquare: zeros() };
}

/**
 * Adam (Kingma and Ba, 2015) with decoupled weight decay, in place. `step` counts from 1, and `scale` multiplies the
 * gradient. Rows of a table that the batch did not use stay as they are, moments included.
 */
export function adamStep(
  state: AdamState,
  name: string,
  { values: slopes, rows }: Slope,
  {
    step,
    rate,
    scale,
    decay,
    momentum = MOMENTUM,
  }: Record<"step" | "rate" | "scale" | "decay", number> & { momentum?: number },
): void {
  const { values } = state.values[name] as Parameter;
  const means = (state.mean[name] as Parameter).values;
  const squares = (state.meanSquare[name] as Parameter).values;
  const pace = (rate * Math.sqrt(1 - SQUARE_MOMENTUM ** step)) / (1 - momentum ** step);
  const kept = 1 - rate * decay;
  const width = slopes.length / (rows?.length ?? 1);
  for (const [index, row] of (rows ?? [0]).entries()) {
    for (let from = index * width, at = row * width, end = at + width; at < end; from++, at++) {
      const slope = scale * (slopes[from] as number);
      const mean = momentum * (means[at] as number) + (1 - momentum) * slope;
      const square = SQUARE_MOMENTUM * (squares[at] as number) + (1 - SQUARE_MOMENTUM) * slope * slope;
      means[at] = mean;
      squares[at] = square;
      values[at] = kept * (values[at] as number) - (pace * mean) / (Math.sqrt(square) + 1e-8);
    }
  }
}

/** The squared length that a parameter's gradient has usually had, after `step` steps. */
export function usualSquare(state: AdamState, name: string, step: number): number {
  const { values } = state.meanSquare[name] as Parameter;
  return values.reduce((sum, square) => sum + square, 0) / (1 - SQUARE_MOMENTUM ** step);
}

/** From the gradient of each look-up to that of each row that was looked up. */
export function sumByRow(gradient: Float32Array, lookedUp: ArrayLike<number>): Slope {
  const width = gradient.length / lookedUp.length;
  const rows = [...new Set(Array.from(lookedUp))].filter((row) => row >= 0);
  const places = new Map(rows.map((row, index) => [row, index * width]));
  const values = new Float32Array(rows.length * width);
  for (let index = 0; index < lookedUp.length; index++) {
    const place = places.get(lookedUp[index] as number);
    if (place === undefined) continue;
    for (let at = 0; at < width; at++) (values[place + at] as number) += gradient[index * width + at] as number;
  }
  return { values, rows };
}

export function sumOfSquares(values: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < values.length; at++) sum += (values[at] as number) ** 2;
  return sum;
}

/** target += share × (source − target) */
export function moveTowards(target: Float32Array, source: Float32Array, share: number): void {
  for (let at = 0; at < target.length; at++) {
    (target[at] as number) += share * ((source[at] as number) - (target[at] as number));
  }
}
