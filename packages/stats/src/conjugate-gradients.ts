import { addTo, dot } from "./vectors";

type Options = {
  guess?: Float64Array;
  /** Of the residual's length, beside that of `b`. */
  tolerance?: number;
  maxSteps?: number;
};

/** Solves A x = b for a symmetric positive definite A, given as the function that multiplies by it. */
export function conjugateGradients(
  multiply: (x: Float64Array) => Float64Array,
  b: Float64Array,
  { guess, tolerance = 1e-11, maxSteps = 10 * b.length }: Options = {},
): Float64Array {
  const solution = guess?.slice() ?? new Float64Array(b.length);
  const residual = b.slice();
  if (guess) addTo(residual, -1, multiply(guess));
  const direction = residual.slice();
  const enough = tolerance ** 2 * dot(b, b);
  for (let size = dot(residual, residual), step = 0; size > enough && step < maxSteps; step++) {
    const moved = multiply(direction);
    const length = size / dot(direction, moved);
    addTo(solution, length, direction);
    addTo(residual, -length, moved);
    const next = dot(residual, residual);
    for (let at = 0; at < b.length; at++) direction[at] = (next / size) * (direction[at] as number);
    addTo(direction, 1, residual);
    size = next;
  }
  return solution;
}
