import { squeeze, unsqueeze } from "./ops/layout";
import { operator, type Tensor } from "./tensor";

// Operators that run a trained transformer quickly, over one sentence as [tokens, width]. None has a gradient.
// With a batch axis, ONNX Runtime would fuse each sum and normalisation into SkipLayerNormalization, which is slower.

export type Norm = { gain: Tensor; shift: Tensor; epsilon: number };

export function normalise(x: Tensor, { gain, shift, epsilon }: Norm): Tensor {
  return operator("LayerNormalization", [x, gain, shift], { ...x, attributes: { epsilon: { float: epsilon } } });
}

/** The exact GELU of x + bias. */
export function biasGelu(x: Tensor, bias: Tensor): Tensor {
  return operator("com.microsoft:BiasGelu", [x, bias], x);
}

/** Scaled dot-product attention of every token to every token. `bias` holds the query's, the key's and the value's. */
export function attention(query: Tensor, key: Tensor, value: Tensor, bias: Tensor, headCount: number): Tensor {
  const batched = [query, key, value].map((x) => unsqueeze(x, 0));
  const result = { ...unsqueeze(value, 0), attributes: { num_heads: headCount } };
  return squeeze(operator("com.microsoft:MultiHeadAttention", [...batched, bias], result), 0);
}
