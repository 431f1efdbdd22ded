import { abs, add, div, mul } from "./ops/arithmetic";
import { transpose } from "./ops/layout";
import { largest } from "./ops/reductions";
import { quantise } from "./quantise";
import { operator, stored, type Tensor } from "./tensor";

/**
 * Without VNNI, x86 adds each two neighbouring products in 16 bits, and saturates: at the full range of int8 weights,
 * BERT's output is ruined. Scaling a row so that the sum of each pair fits as well keeps 255 * (a + b) below 2^15,
 * and loses less than the usual remedy of 7-bit weights.
 */
function largestPair(row: Float32Array): number {
  let found = 0;
  for (let index = 0; index < row.length; index += 2) {
    const a = row[index] as number;
    const b = row[index + 1] ?? 0;
    found = Math.max(found, Math.abs(a), Math.abs(b), Math.abs(a + b));
  }
  return found;
}

/** x [rows, inputs] times the transpose of each matrix [outputs, inputs], in 8 bits. For the CPU, and with no gradient. */
export function int8Products(x: Tensor, matrices: Float32Array[]): Tensor[] {
  const inputCount = x.shape[1] as number;
  // The operator takes one range for all of x, so one row's outlier would coarsen all the others.
  const rowScales = add(largest(abs(x), 1, { keepAxes: true }), 1e-9);
  const scaled = div(x, rowScales);
  return matrices.map((matrix) => {
    const { codes, scales } = quantise(matrix, inputCount, largestPair);
    const operands = [scaled, transpose(stored(codes, [scales.length, inputCount])), stored(scales)];
    const result = { type: x.type, shape: x.shape.with(1, scales.length) };
    return mul(operator("com.microsoft:DynamicQuantizeMatMul", operands, result), rowScales);
  });
}
