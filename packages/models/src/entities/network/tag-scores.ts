import { softmax, tanh } from "@teachline/tensor/ops/activations";
import { add, matmul, mul, sub } from "@teachline/tensor/ops/arithmetic";
import { concat, gather, slice } from "@teachline/tensor/ops/indexing";
import { fill, reshape, squeeze, transpose } from "@teachline/tensor/ops/layout";
import { sum } from "@teachline/tensor/ops/reductions";
import { input, type Tensor } from "@teachline/tensor/tensor";
import { type Dropout, noDropout } from "../../learning/dropout";
import { type Design, POSITION_WINDOW } from "../design";
import { SCORE_FEATURES } from "../text/score-features";
import { WORD_FEATURES } from "../text/word-features";
import { type LstmWeights, lstm } from "./lstm";

type Weights = (name: string) => Tensor;
export type Noise = { dropout: Dropout; perturb(x: Tensor): Tensor; rate: number };

const NO_NOISE: Noise = { dropout: noDropout, perturb: (x) => x, rate: 0 };

/**
 * The score of each tag at each token, [length, batch, tags], and the inputs that it needs. With no `encoder`,
 * `parameters.embeddings` are the rows looked up, [length, batch, inputSize].
 *
 * The paper chains BiLSTM, decoder and attention, and reads only the last. Here each of them adds to the scores, so
 * that each learns from the first step, and the last tanh (29) is dropped, since a CRF needs scores beyond ±1.
 */
export function tagScores(
  design: Design,
  parameters: Record<string, Tensor>,
  encoder?: { width: number; layerCount: number },
  { dropout, perturb, rate }: Noise = NO_NOISE,
): { inputs: Record<string, Tensor>; scores: Tensor } {
  const weights: Weights = (name) => parameters[name] as Tensor;
  const mask = input(["length", "batch", 1]);
  const inputs: Record<string, Tensor> = { mask };
  let x: Tensor;
  if (encoder) {
    inputs.layers = input(["length", "batch", design.layerAttention ? encoder.layerCount : 1, encoder.width]);
    const mixed = design.layerAttention ? attend(inputs.layers, weights, "layers") : inputs.layers;
    x = matmul(dropout(perturb(squeeze(mixed, 2)), rate), weights("projection"));
  } else {
    // Dropping whole tokens teaches it to tell a name that it has never seen by the words around it.
    x = dropout(perturb(weights("embeddings")), rate / 4, mask.shape);
  }
  if (design.wordFeatures) {
    inputs.words = input(["length", "batch", WORD_FEATURES]);
    x = add(x, matmul(inputs.words, weights("words.vectors")));
  }
  if (design.scoreFeatures) {
    inputs.ratings = input(["batch", SCORE_FEATURES]);
    x = add(x, matmul(inputs.ratings, weights("ratings.vectors")));
  }
  if (design.localPosition) {
    inputs.neighbours = input(["length", POSITION_WINDOW], "int32");
    x = add(x, attend(gather(weights("position.vectors"), inputs.neighbours), weights, "position"));
  }

  let top = dropout(x, encoder ? rate / 2 : rate);
  if (design.bilstm) {
    const directions = [false, true].map((reverse) =>
      lstm(top, mask, lstmWeights(weights, reverse ? "backward" : "forward"), reverse),
    );
    top = dropout(concat(directions, -1), rate);
  }
  let scores = add(matmul(top, weights("context.tags")), weights("tags.bias"));
  if (design.decoder) {
    top = lstm(top, mask, decoderWeights(weights));
    scores = add(scores, matmul(top, weights("decoder.tags")));
  }
  if (design.globalAttention) scores = add(scores, sentenceScores(top, mask, weights));
  return { inputs, scores };
}

/** e = a(h), the small feed-forward network behind every attention here (10, 13, 24). */
function energy(items: Tensor, weights: Weights, name: string): Tensor {
  const rows = reshape(items, [-1, ...items.shape.slice(-1)]);
  const energies = matmul(tanh(matmul(rows, weights(`${name}.hidden`))), weights(`${name}.energy`));
  return reshape(energies, items.shape.with(-1, 1));
}

/** Σ softmax(e) h, from [..., items, width] to [..., 1, width] (11-12, 14-15). */
function attend(items: Tensor, weights: Weights, name: string): Tensor {
  const energies = reshape(energy(items, weights, name), items.shape.slice(0, -1).toSpliced(-1, 0, 1));
  return matmul(softmax(energies), items);
}

function lstmWeights(weights: Weights, name: string): LstmWeights {
  return { input: weights(`${name}.input`), recurrent: weights(`${name}.recurrent`), bias: weights(`${name}.bias`) };
}

/**
 * The label scores that the decoder feeds back, T = W h (23), are linear in its state, so feeding them to three of the
 * gates (17-19) is adding a product to the recurrent matrix. The output gate sees the cell instead (21).
 */
export function decoderWeights(weights: Weights): LstmWeights {
  const own = lstmWeights(weights, "decoder");
  const size = own.recurrent.shape[1] as number;
  const fed = matmul(weights("decoder.feedback"), transpose(weights("decoder.tags")));
  const feedback = concat([slice(fed, 0, 0, size), fill([size, size], 0), slice(fed, 0, size, 3 * size)], 0);
  return { ...own, recurrent: add(own.recurrent, feedback), peephole: weights("decoder.peephole") };
}

/** c = Σ softmax(e) h over the sentence, then tanh(W tanh[h, c] + b) (24-28), with W in its two halves. */
function sentenceScores(states: Tensor, mask: Tensor, weights: Weights): Tensor {
  const shares = softmax(add(energy(states, weights, "sentence"), mul(sub(mask, 1), 1e4)), 0);
  const summary = add(matmul(tanh(sum(mul(shares, states), 0)), weights("sentence.summary")), weights("sentence.bias"));
  return matmul(tanh(add(matmul(tanh(states), weights("sentence.token")), summary)), weights("sentence.tags"));
}
