import type { Random } from "@teachline/stats/random";
import { matmul } from "@teachline/tensor/ops/arithmetic";
import { transpose } from "@teachline/tensor/ops/layout";
import { runOnce } from "@teachline/tensor/session";
import { input } from "@teachline/tensor/tensor";
import { isKnownLanguage } from "@teachline/text/language";
import type { WordVectors } from "@teachline/text/skip-gram";
import { isMeaningful } from "@teachline/text/words";
import type { Encoder } from "../encoder/encoder";
import { filled, lookUpRows, type Parameter } from "../learning/parameters";
import { unitRows } from "./initial-pieces";

const ITERATIONS = 6;

/**
 * An encoder's embeddings of Chinese characters and English words, cut to their `width` principal components. From them
 * a small model learns of words that its training text never uses.
 */
export async function borrowVectors(
  encoder: Pick<Encoder, "width" | "tokenizer" | "wordEmbeddings">,
  width: number,
  random: Random,
): Promise<WordVectors> {
  const rowOf = new Map<string, number>();
  for (const [row, token] of encoder.tokenizer.vocabulary.entries()) {
    // A word is said three times, as one alone is taken for English unasked.
    const isEnglish = /^[a-z]{3,}$/.test(token) && isKnownLanguage(`${token} `.repeat(3));
    if ((isEnglish || /^[\u4e00-\u9fff]$/.test(token)) && isMeaningful(token)) rowOf.set(token, row);
  }
  const words = [...rowOf.keys()];
  const table = { shape: [encoder.tokenizer.vocabulary.length, encoder.width], values: encoder.wordEmbeddings() };
  const values = unitRows({ words, width: encoder.width, values: lookUpRows(table, [...rowOf.values()]) });
  const embeddings = { shape: [words.length, encoder.width], values };

  // Subspace iteration: multiplying by the covariance turns any axes towards the principal ones.
  const x = input(embeddings.shape);
  const { covariance } = await runOnce(
    { inputs: { x }, outputs: { covariance: matmul(transpose(x), x) } },
    { x: values },
  );
  let axes = filled([width, encoder.width], random.normal);
  for (let round = 0; round < ITERATIONS; round++) {
    axes = orthonormal(
      await timesTransposed(axes, { shape: [encoder.width, encoder.width], values: covariance as Float32Array }),
    );
  }
  return { words, width, values: (await timesTransposed(embeddings, axes)).values };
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
  const dot = (a: Float32Array, b: Float32Array): number =>
    a.reduce((sum, value, at) => sum + value * (b[at] as number), 0);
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
