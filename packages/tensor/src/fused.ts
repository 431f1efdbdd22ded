import { softmax } from "./ops/activations";
import { abs, add, matmul, mul, sub } from "./ops/arithmetic";
import { reshape, squeeze, transpose, unsqueeze } from "./ops/layout";
import { type Dimension, fixedSize } from "./shape";
import { input, operator, stored, type Tensor } from "./tensor";

// Operators that run a trained transformer quickly, over [tokens, width]. None has a gradient.
// With a batch axis, ONNX Runtime would fuse each sum and normalisation into SkipLayerNormalization, which is slower.

export type Norm = { gain: Tensor; shift: Tensor; epsilon: number };

export function normalise(x: Tensor, { gain, shift, epsilon }: Norm): Tensor {
  return operator("LayerNormalization", [x, gain, shift], { ...x, attributes: { epsilon: { float: epsilon } } });
}

/** The exact GELU of x + bias. */
export function biasGelu(x: Tensor, bias: Tensor): Tensor {
  return operator("com.microsoft:BiasGelu", [x, bias], x);
}

/** The same by way of tanh: quicker, and within 0.0005. */
export function roughBiasGelu(x: Tensor, bias: Tensor): Tensor {
  return operator("com.microsoft:FastGelu", [x, bias], x);
}

/** Neither GELU goes below this. */
export const LOWEST_GELU = -0.171;

/** Sentences laid end to end. `lengths` [sentences] is in int32, and `owners` [tokens] numbers each token's sentence. */
export type Pack = { lengths: Tensor; owners: Tensor };

/** `bias` holds the query's, the key's and the value's. */
export type Attending = Record<"query" | "key" | "value", Tensor> & { bias: Float32Array; headCount: number };

/**
 * Scaled dot-product attention of every token to those of its own sentence, for the CPU. It takes a sentence at a time,
 * since under a mask the last bits of a sum depend on where the sentence lies, and rounding to 8 bits magnifies them.
 */
export function attention({ query, key, value, bias, headCount }: Attending, { lengths }: Pack): Tensor {
  const whole = { ...unsqueeze(value, 0), attributes: { axis: 1 } };
  const one = { ...whole, shape: whole.shape.with(1, "sentence"), attributes: { num_heads: headCount } };
  const lists = [query, key, value].map((x) => operator("SplitToSequence", [unsqueeze(x, 0), lengths], whole));
  const inputs = lists.map(() => input(one.shape));
  const outputs = [operator("com.microsoft:MultiHeadAttention", [...inputs, stored(bias)], one)];
  const mixed = operator("SequenceMap", lists, { ...whole, attributes: { body: { inputs, outputs } } });
  return squeeze(operator("ConcatFromSequence", [mixed], whole), 0);
}

/** The same from plain operators and a mask, for a GPU. On WebGPU, ONNX Runtime 1.31's fused one can be wrong from 32 tokens on. */
export function plainAttention({ query, key, value, bias, headCount }: Attending, { owners }: Pack): Tensor {
  const width = fixedSize(value.shape, 1);
  const byHead = [value.shape[0] as Dimension, headCount, width / headCount];
  // [heads, tokens, width / heads]
  const heads = (x: Tensor, part: number): Tensor =>
    transpose(reshape(add(x, stored(bias.subarray(part * width, (part + 1) * width))), byHead), [1, 0, 2]);
  const scores = mul(matmul(heads(query, 0), transpose(heads(key, 1))), Math.sqrt(headCount / width));
  const apart = abs(sub(unsqueeze(owners, 0), unsqueeze(owners, 1)));
  return reshape(transpose(matmul(softmax(add(scores, mul(apart, -1e9))), heads(value, 2)), [1, 0, 2]), value.shape);
}
