import type { Random } from "@teachline/stats/random";
import { gradients } from "@teachline/tensor/gradients";
import { relu, softmax, tanh } from "@teachline/tensor/ops/activations";
import { add, div, matmul, mul, sqrt, sub } from "@teachline/tensor/ops/arithmetic";
import { squeeze, unsqueeze } from "@teachline/tensor/ops/layout";
import { cast, equal, stopGradient } from "@teachline/tensor/ops/logic";
import { largest, sum } from "@teachline/tensor/ops/reductions";
import { input, integerList, operator, type Tensor } from "@teachline/tensor/tensor";
import { type Dropout, noDropout } from "../learning/dropout";
import { filled, glorot, type Parameters } from "../learning/parameters";

/** `attentionWidth` 0 leaves the attention layer out. `featureWidth` is the encoder's width, and 0 without one. */
export type Sizes = Record<"width" | "filters" | "attentionWidth" | "featureWidth" | "classes", number>;

const KERNELS = [2, 3, 4];
export const WIDEST_KERNEL = Math.max(...KERNELS);
/** Low enough to lose every softmax and maximum. */
const MASKED = -1e4;

type Weights = Record<string, Tensor>;
/** `mask` [batch, length] is 1 at a word. `others` [length, length] is 0 on the diagonal and 1 elsewhere. */
export type NetworkInputs = { mask: Tensor; others: Tensor; features?: Tensor };

export function networkInputs({ featureWidth }: Sizes): NetworkInputs {
  return {
    mask: input(["batch", "length"]),
    others: input(["length", "length"]),
    ...(featureWidth > 0 && { features: input(["batch", "length", featureWidth]) }),
  };
}

/** Tap t holds what the word t places into a window adds to each filter that is long enough to reach it, longest first. */
function tapWidths({ filters }: Sizes): number[] {
  return Array.from({ length: WIDEST_KERNEL }, (_, tap) => filters * KERNELS.filter((kernel) => kernel > tap).length);
}

/** Every parameter but the table of pieces. */
export function initialLayers(sizes: Sizes, random: Random): Parameters {
  const { width, attentionWidth, featureWidth, classes } = sizes;
  const pooled = sizes.filters * KERNELS.length;
  const taps = (name: string): Parameters =>
    Object.fromEntries(
      tapWidths(sizes).map((outputs, tap) => [
        `${name}${tap}`,
        filled([width, outputs], () => random.normal(0, 1 / Math.sqrt(2 * WIDEST_KERNEL * width))),
      ]),
    );
  return {
    ...(featureWidth > 0 && {
      projection: filled([featureWidth, width], () => random.normal(0, 0.3 / Math.sqrt(featureWidth))),
    }),
    ...taps("wordTap"),
    ...(attentionWidth > 0 && {
      ...taps("contextTap"),
      query: glorot(width, attentionWidth, random),
      key: glorot(width, attentionWidth, random),
      score: glorot(attentionWidth, 1, random),
    }),
    filterBias: filled([pooled]),
    fromFilters: filled([pooled, classes], () => random.normal(0, 0.02)),
    fromWords: filled([width, classes], () => random.normal(0, 0.02)),
    classBias: filled([classes]),
  };
}

/** Equation 9: α_ij is the softmax over j ≠ i of vᵀ tanh(W [x_i ⊕ x_j]), with W cut into `query` and `key`. */
function attention(x: Tensor, { mask, others }: NetworkInputs, { query, key, score }: Weights): Tensor {
  const pairs = tanh(add(unsqueeze(matmul(x, query as Tensor), 2), unsqueeze(matmul(x, key as Tensor), 1)));
  const allowed = mul(mul(unsqueeze(mask, 1), unsqueeze(mask, 2)), others);
  const scores = add(squeeze(matmul(pairs, score as Tensor), 3), mul(sub(1, allowed), MASKED));
  // Padding, and a word that stands alone, have no context.
  return mul(softmax(scores), allowed);
}

/** [batch, length, n]: moves each position `places` earlier, and adds `more` channels of zeros. Both may be negative. */
function advance(x: Tensor, places: number, more: number): Tensor {
  if (places === 0 && more === 0) return x;
  const result = { type: x.type, shape: x.shape.with(2, (x.shape[2] as number) + more) };
  return operator("Pad", [x, integerList([0, -places, 0, 0, places, more])], result, (gradient) => [
    advance(gradient, -places, -more),
  ]);
}

export type Noise = { dropout: Dropout; rates: Record<"features" | "words" | "pooled", number> };
const SILENT: Noise = { dropout: noDropout, rates: { features: 0, words: 0, pooled: 0 } };

/** `terms` are each linear in one word's own vector. All that a word adds, but for being context, passes through them. */
export type Pass = { logits: Tensor; terms: Tensor[] };

/**
 * The attention TextCNN, from `vectors` [batch, length, width], zero at padding, to logits [batch, classes]. Each word
 * is joined to its context g_i = Σ α_ij x_j (equation 8), convolved, max-pooled and passed to a dense layer. That layer
 * also sees the sum of the words, which is our addition.
 */
export function forward(sizes: Sizes, weights: Weights, vectors: Tensor, inputs: NetworkInputs, noise = SILENT): Pass {
  const { dropout, rates } = noise;
  const weight = (name: string): Tensor => weights[name] as Tensor;
  const encoded = inputs.features && matmul(dropout(inputs.features, rates.features), weight("projection"));
  const x = dropout(encoded ? add(vectors, encoded) : vectors, rates.words);
  const context = sizes.attentionWidth > 0 ? matmul(attention(x, inputs, weights), x) : undefined;

  // A convolution over [x_i ⊕ g_i], as one product for each tap and each half.
  const widths = tapWidths(sizes);
  const own = widths.map((_, tap) => matmul(x, weight(`wordTap${tap}`)));
  const windows = own
    .map((term, tap) => (context ? add(term, matmul(context, weight(`contextTap${tap}`))) : term))
    .map((term, tap) => advance(term, tap, (widths[0] as number) - (widths[tap] as number)))
    .reduce((total, term) => add(total, term));
  const peaks = largest(add(windows, unsqueeze(mul(sub(1, inputs.mask), MASKED), 2)), 1);
  const pooled = dropout(relu(add(peaks, weight("filterBias"))), rates.pooled);

  const direct = matmul(x, weight("fromWords"));
  const summed = div(sum(direct, 1), sqrt(add(sum(inputs.mask, 1, { keepAxes: true }), 1)));
  return {
    logits: add(add(matmul(pooled, weight("fromFilters")), summed), weight("classBias")),
    terms: [...own, direct],
  };
}

/**
 * [batch, length]: how much each word's vector adds to the lead of the likeliest class
 * over the mean of the classes. It is gradient × input, taken at the taps, where it needs no large product.
 */
export function wordWeights({ logits, terms }: Pass): Tensor {
  const chosen = stopGradient(cast(equal(logits, largest(logits, 1, { keepAxes: true })), "float32"));
  const lead = sum(mul(logits, sub(chosen, 1 / (logits.shape[1] as number))));
  const slopes = gradients(lead, Object.fromEntries(terms.entries()));
  return terms.map((term, at) => sum(mul(slopes[at] as Tensor, term), 2)).reduce((total, term) => add(total, term));
}
