import type { Random } from "@teachline/stats/random";
import { constant, type Tensor } from "@teachline/tensor/tensor";

export type Parameter = { shape: number[]; values: Float32Array };
export type Parameters = Record<string, Parameter>;

export function filled(shape: number[], value: () => number = () => 0): Parameter {
  const values = new Float32Array(shape.reduce((count, size) => count * size, 1));
  for (let at = 0; at < values.length; at++) values[at] = value();
  return { shape, values };
}

/** A matrix that keeps the variance of what passes through it, in both directions (Glorot and Bengio, 2010). */
export function glorot(inputs: number, outputs: number, random: Random): Parameter {
  const limit = Math.sqrt(6 / (inputs + outputs));
  return filled([inputs, outputs], () => (2 * random.uniform() - 1) * limit);
}

export function mapParameters<Result>(
  parameters: Parameters,
  convert: (parameter: Parameter, name: string) => Result,
): Record<string, Result> {
  return Object.fromEntries(Object.entries(parameters).map(([name, parameter]) => [name, convert(parameter, name)]));
}

export function copyParameters(parameters: Parameters): Parameters {
  return mapParameters(parameters, ({ shape, values }) => ({ shape, values: values.slice() }));
}

/** For a graph that serves. */
export function asConstants(parameters: Parameters): Record<string, Tensor> {
  return mapParameters(parameters, ({ shape, values }) => constant(values, shape));
}

/** The rows of a table, one after another. A negative row stands for padding, and gives zeros. */
export function lookUpRows({ shape, values }: Parameter, rows: ArrayLike<number>): Float32Array {
  const width = shape[1] as number;
  const found = new Float32Array(rows.length * width);
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at] as number;
    if (row >= 0) found.set(values.subarray(row * width, (row + 1) * width), at * width);
  }
  return found;
}
