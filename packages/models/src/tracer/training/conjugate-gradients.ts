const MAX_STEPS = 100;
const TOLERANCE = 1e-5;

/** Solves A x = b for a symmetric positive definite A, given as the function that multiplies by it. */
export function conjugateGradients(
  multiply: (x: Float64Array) => Float64Array,
  b: Float64Array,
  guess: Float64Array,
): Float64Array {
  const dot = (u: Float64Array, v: Float64Array): number => u.reduce((sum, x, at) => sum + x * (v[at] as number), 0);
  const plus = (u: Float64Array, times: number, v: Float64Array): Float64Array =>
    u.map((x, at) => x + times * (v[at] as number));
  let solution = guess;
  let residual = plus(b, -1, multiply(guess));
  let direction = residual;
  for (let step = 0; step < MAX_STEPS && dot(residual, residual) > TOLERANCE ** 2 * dot(b, b); step++) {
    const before = dot(residual, residual);
    const image = multiply(direction);
    const length = before / dot(direction, image);
    solution = plus(solution, length, direction);
    residual = plus(residual, -length, image);
    direction = plus(residual, dot(residual, residual) / before, direction);
  }
  return solution;
}
