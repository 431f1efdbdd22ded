import { seededRandom } from "@teachline/stats/random";
import { gradients } from "@teachline/tensor/gradients";
import { square } from "@teachline/tensor/ops/arithmetic";
import { sum } from "@teachline/tensor/ops/reductions";
import { runOnce } from "@teachline/tensor/session";
import { input } from "@teachline/tensor/tensor";
import { expect, test } from "vitest";
import { asConstants, filled, mapParameters } from "../learning/parameters";
import { forward, initialLayers, networkInputs, wordWeights } from "./network";
import { padBatch } from "./pad-batch";

const sizes = { width: 3, filters: 2, attentionWidth: 2, featureWidth: 0, classes: 3 };
const random = seededRandom(1);
const layers = mapParameters(initialLayers(sizes, random), ({ shape }) => filled(shape, random.normal));
const wordsOf = (count) => Array.from({ length: count }, () => [0, 0, 0].map(() => random.normal()));

const total = (values) => values.reduce((all, value) => all + value, 0);
const plus = (...vectors) => vectors[0].map((_, at) => total(vectors.map((vector) => vector[at])));
function times(vector, name) {
  const { shape, values } = layers[name];
  return Array.from({ length: shape[1] }, (_, to) =>
    total(vector.map((value, from) => value * values[from * shape[1] + to])),
  );
}

/** The paper's equations, word by word. */
function byHand(x) {
  const contexts = x.map((word, i) => {
    const score = (other) => times(plus(times(word, "query"), times(other, "key")).map(Math.tanh), "score")[0];
    const odds = x.map((other, j) => (i === j ? 0 : Math.exp(score(other))));
    return plus(...x.map((other, j) => other.map((value) => (value * odds[j]) / (total(odds) || 1))));
  });
  const pooled = [4, 4, 3, 3, 2, 2].map((kernel, filter) => {
    const tapAt = (at, tap) => times(x[at], `wordTap${tap}`)[filter] + times(contexts[at], `contextTap${tap}`)[filter];
    const windows = x.map((_, start) => total(x.slice(start, start + kernel).map((_, tap) => tapAt(start + tap, tap))));
    return Math.max(0, Math.max(...windows) + layers.filterBias.values[filter]);
  });
  const summed = plus(...x).map((value) => value / Math.sqrt(x.length + 1));
  return plus(times(pooled, "fromFilters"), times(summed, "fromWords"), [...layers.classBias.values]);
}

function run(texts, outputsOf, shape = sizes) {
  const { feeds, sizes: batch } = padBatch(
    texts.map((words) => words.map((word) => ({ word }))),
    {},
    () => {},
  );
  const x = texts.flatMap((words) => Array.from({ length: batch.length }, (_, at) => words[at] ?? [0, 0, 0]).flat());
  const [vectors, inputs] = [input(["batch", "length", 3]), networkInputs(shape)];
  const pass = forward(shape, asConstants(layers), vectors, inputs);
  return runOnce(
    { inputs: { vectors, ...inputs }, outputs: outputsOf(pass, vectors) },
    { vectors: x, ...feeds },
    { sizes: batch },
  );
}

test("a padded batch gives each text the logits of the equations", async () => {
  const texts = [1, 2, 7].map(wordsOf);
  const { logits } = await run(texts, ({ logits }) => ({ logits }));
  for (const [at, expected] of texts.flatMap(byHand).entries()) expect(logits[at]).toBeCloseTo(expected, 4);
});

test("gradients through the shifted taps agree with finite differences", async () => {
  const words = wordsOf(5);
  const { slopes } = await run([words], ({ logits }, x) => ({ slopes: gradients(sum(square(logits)), { x }).x }));
  const lossWith = (at, step) =>
    total(byHand(words.with(at, words[at].with(0, words[at][0] + step))).map((logit) => logit ** 2));
  for (const at of words.keys())
    expect(slopes[3 * at]).toBeCloseTo((lossWith(at, 1e-6) - lossWith(at, -1e-6)) / 2e-6, 2);
});

test("without attention, a word's weight is how fast the answer's lead falls as the word fades", async () => {
  const [words, plain] = [wordsOf(5), { ...sizes, attentionWidth: 0 }];
  const faded = words.map((word, at) =>
    words.with(
      at,
      word.map((value) => 0.99 * value),
    ),
  );
  const { logits, weights } = await run(
    [words, ...faded],
    (pass) => ({ logits: pass.logits, weights: wordWeights(pass) }),
    plain,
  );
  const leadOf = (row) =>
    Math.max(...logits.slice(3 * row, 3 * row + 3)) - total([...logits.slice(3 * row, 3 * row + 3)]) / 3;
  for (const at of words.keys()) expect(weights[at]).toBeCloseTo((leadOf(0) - leadOf(at + 1)) / 0.01, 2);
});
