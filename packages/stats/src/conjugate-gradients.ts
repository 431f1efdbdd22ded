import { addTo, dot } from "./vectors";

/** Of the residual's length, beside that of `b`. */
const TOLERANCE = 1e-11;

/** Solves A x = b for a symmetric positive definite A, given as the function that multiplies by it. */
export function conjugateGradients(multiply: (x: Float64Array) => Float64Array, b: Float64Array): Float64Array {
  const solution = new Float64Array(b.length);
  const residual = b.slice();
  const direction = residual.slice();
  const enough = TOLERANCE ** 2 * dot(b, b);
  for (let size = dot(residual, residual), step = 0; size > enough && step < 10 * b.length; step++) {
    const moved = multiply(direction);
    const length = size / dot(direction, moved);
    addTo(solution, length, direction);
    addTo(residual, -length, moved);
    const next = dot(residual, residual);
    addTo(direction, next / size - 1, direction);
    addTo(direction, 1, residual);
    size = next;
  }
  return solution;
}
