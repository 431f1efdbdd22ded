import { abs, div, mul } from "./ops/arithmetic";
import { broadcastTo, transpose, unsqueeze } from "./ops/layout";
import { max } from "./ops/logic";
import { largest } from "./ops/reductions";
import { quantise } from "./quantise";
import { operator, scalar, stored, type Tensor } from "./tensor";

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

const TOP_CODE = 255;
/** The code that stands for zero: in the middle, or near the bottom where x is never far below zero. */
const ZERO_CODES = { centred: 128, lopsided: 16 };

/**
 * x [rows, inputs] times the transpose of each matrix [outputs, inputs], in 8 bits. For the CPU, and with no gradient.
 * Each row is rounded on a scale of its own, so no other row changes a bit of its result. `lowest` is a small negative
 * bound on x, if it has one.
 */
export function int8Products(x: Tensor, matrices: Float32Array[], lowest?: number): Tensor[] {
  const inputCount = x.shape[1] as number;
  const [zero, reach] = lowest === undefined ? [ZERO_CODES.centred, abs(x)] : [ZERO_CODES.lopsided, x];
  const wanted = div(largest(reach, 1), TOP_CODE - zero);
  const steps = max(wanted, -(lowest ?? -1e-9) / zero);
  const zeroCode = stored(Uint8Array.of(zero), []);
  const rounded = operator("QuantizeLinear", [x, steps, broadcastTo(zeroCode, steps.shape)], {
    type: "uint8",
    shape: x.shape,
    attributes: { axis: 0 },
  });
  return matrices.map((matrix) => {
    const { codes, scales } = quantise(matrix, inputCount, largestPair);
    const weights = transpose(stored(codes, [scales.length, inputCount]));
    const operands = [rounded, weights, scalar(1), stored(scales), zeroCode];
    const result = { type: x.type, shape: x.shape.with(1, scales.length) };
    return mul(operator("com.microsoft:MatMulIntegerToFloat", operands, result), unsqueeze(steps, 1));
  });
}
