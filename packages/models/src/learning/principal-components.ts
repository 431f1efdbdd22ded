import type { Random } from "@teachline/stats/random";
import { dot } from "@teachline/stats/vectors";
import { matmul } from "@teachline/tensor/ops/arithmetic";
import { transpose } from "@teachline/tensor/ops/layout";
import { runOnce } from "@teachline/tensor/session";
import { input } from "@teachline/tensor/tensor";
import { filled, type Parameter } from "./parameters";

const ITERATIONS = 6;

/** The rows, which must be centred, along their `count` principal axes. */
export async function principalComponents(rows: Parameter, count: number, random: Random): Promise<Parameter> {
  const width = rows.shape[1] as number;
  const x = input(rows.shape);
  const { sums } = await runOnce({ inputs: { x }, outputs: { sums: matmul(transpose(x), x) } }, { x: rows.values });
  const covariance = { shape: [width, width], values: sums as Float32Array };
  // Subspace iteration: multiplying by the covariance turns any axes towards the principal ones.
  let axes = filled([count, width], random.normal);
  for (let round = 0; round < ITERATIONS; round++) axes = orthonormal(await timesTransposed(axes, covariance));
  return timesTransposed(rows, axes);
}

async function timesTransposed(left: Parameter, right: Parameter): Promise<Parameter> {
  const [a, b] = [input(left.shape), input(right.shape)];
  const graph = { inputs: { a, b }, outputs: { product: matmul(a, transpose(b)) } };
  const { product } = await runOnce(graph, { a: left.values, b: right.values });
  return { shape: graph.outputs.product.shape as number[], values: product as Float32Array };
}

/** Gram-Schmidt on the rows, in place. */
function orthonormal(matrix: Parameter): Parameter {
  const [count, length] = matrix.shape as [number, number];
  const rows = Array.from({ length: count }, (_, row) => matrix.values.subarray(row * length, (row + 1) * length));
  for (const [index, row] of rows.entries()) {
    for (const earlier of rows.slice(0, index)) {
      const overlap = dot(row, earlier);
      for (let at = 0; at < length; at++) (row[at] as number) -= overlap * (earlier[at] as number);
    }
    const norm = Math.sqrt(dot(row, row)) || 1;
    for (let at = 0; at < length; at++) (row[at] as number) /= norm;
  }
  return matrix;
}
