import {
  attention,
  biasGelu,
  LOWEST_GELU,
  type Norm,
  normalise,
  plainAttention,
  roughBiasGelu,
} from "@teachline/tensor/fused";
import { int8Products } from "@teachline/tensor/int8-products";
import type { Graph } from "@teachline/tensor/onnx";
import { add, matmul } from "@teachline/tensor/ops/arithmetic";
import { concat, gather } from "@teachline/tensor/ops/indexing";
import { transpose } from "@teachline/tensor/ops/layout";
import type { Device } from "@teachline/tensor/session";
import { input, stored, type Tensor } from "@teachline/tensor/tensor";
import type { Precision } from "../weights/safetensors";
import type { BertSizes } from "./bert-layout";

/**
 * BERT (Devlin et al., 2019) over sentences laid end to end, from their word embeddings to the states of its last `layerCount` layers,
 * side by side. The table of word embeddings is half of the weights, and stays on disk.
 */
export function bertGraph(
  { width, depth, headCount, positionCount, epsilon }: BertSizes,
  read: (name: string) => Float32Array,
  layerCount: number,
  precision: Precision,
  device: Device,
): Graph<"words" | "positions" | "lengths" | "owners", "states"> {
  const attend = device === "cpu" ? attention : plainAttention;
  const gelu = precision === "int8" ? roughBiasGelu : biasGelu;
  const bias = (name: string): Tensor => stored(read(`${name}.bias`));
  const norm = (name: string): Norm => ({
    gain: stored(read(`${name}.LayerNorm.weight`)),
    shift: bias(`${name}.LayerNorm`),
    epsilon,
  });
  const project = (x: Tensor, names: string[], lowest?: number): Tensor[] => {
    const matrices = names.map((name) => read(`${name}.weight`));
    if (precision === "int8") return int8Products(x, matrices, lowest);
    const inputCount = x.shape[1] as number;
    return matrices.map((matrix) => matmul(x, transpose(stored(matrix, [matrix.length / inputCount, inputCount]))));
  };
  const dense = (x: Tensor, name: string, lowest?: number): Tensor =>
    project(x, [`${name}.dense`], lowest)[0] as Tensor;
  const residual = (x: Tensor, skip: Tensor, name: string, lowest?: number): Tensor =>
    normalise(add(add(dense(x, name, lowest), bias(`${name}.dense`)), skip), norm(name));

  const words = input(["tokens", width]);
  const positions = input(["tokens"], "int32");
  const pack = { lengths: input(["sentences"], "int32"), owners: input(["tokens"]) };
  const places = gather(stored(read("embeddings.position_embeddings.weight"), [positionCount, width]), positions);
  const firstSegment = stored(read("embeddings.token_type_embeddings.weight").subarray(0, width));
  const states = [normalise(add(add(words, firstSegment), places), norm("embeddings"))];

  for (let index = 0; index < depth; index++) {
    const x = states[index] as Tensor;
    const layer = `encoder.layer.${index}`;
    const names = ["query", "key", "value"].map((role) => `${layer}.attention.self.${role}`);
    const [query, key, value] = project(x, names) as [Tensor, Tensor, Tensor];
    const biases = Float32Array.from(names.flatMap((name) => [...read(`${name}.bias`)]));
    const mixed = attend({ query, key, value, bias: biases, headCount }, pack);
    const attended = residual(mixed, x, `${layer}.attention.output`);
    const inner = gelu(dense(attended, `${layer}.intermediate`), bias(`${layer}.intermediate.dense`));
    states.push(residual(inner, attended, `${layer}.output`, LOWEST_GELU));
  }
  return { inputs: { words, positions, ...pack }, outputs: { states: concat(states.slice(-layerCount), -1) } };
}
