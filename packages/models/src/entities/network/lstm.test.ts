import { seededRandom } from "@teachline/stats/random";
import { gradients } from "@teachline/tensor/gradients";
import { sigmoid, tanh } from "@teachline/tensor/ops/activations";
import { add, matmul, mul } from "@teachline/tensor/ops/arithmetic";
import { slice } from "@teachline/tensor/ops/indexing";
import { fill, transpose } from "@teachline/tensor/ops/layout";
import { sum } from "@teachline/tensor/ops/reductions";
import { scan } from "@teachline/tensor/scan";
import { runOnce } from "@teachline/tensor/session";
import { constant } from "@teachline/tensor/tensor";
import { expect, test } from "vitest";
import { asConstants, filled } from "../../learning/parameters";
import { lstm } from "./lstm";
import { decoderWeights } from "./tag-scores";

const [LENGTH, BATCH, INPUTS, SIZE, TAGS] = [4, 3, 2, 3, 5];
const mask = constant([1, 1, 1, 1, 1, 0, 1, 0, 0, 1, 0, 0], [LENGTH, BATCH, 1]);
const random = seededRandom(1);
const draw = (...shape) => filled(shape, () => random.normal(0, 0.7));
const { emphasis, ...weights } = asConstants({
  emphasis: draw(LENGTH, BATCH, SIZE),
  x: draw(LENGTH, BATCH, INPUTS),
  input: draw(4 * SIZE, INPUTS),
  recurrent: draw(4 * SIZE, SIZE),
  bias: draw(4 * SIZE),
  peephole: draw(SIZE),
  tags: draw(SIZE, TAGS),
  feedback: draw(3 * SIZE, TAGS),
});

/** Equations 17-23 a step at a time, differentiated by the general rules. */
function stepByStep({ x, input, recurrent, bias, peephole, tags, feedback }, isDecoder, reverse) {
  const zero = fill([BATCH, SIZE], 0);
  const part = (all, index) => slice(all, 1, index * SIZE, (index + 1) * SIZE);
  return scan({ state: { h: zero, c: zero }, sequences: { x, mask }, reverse }, (state, item) => {
    const gates = add(add(matmul(item.x, transpose(input)), matmul(state.h, transpose(recurrent))), bias);
    const fed = matmul(matmul(state.h, tags), transpose(feedback));
    const [i, f, z] = [0, 2, 3].map((gate, index) => add(part(gates, gate), isDecoder ? part(fed, index) : 0));
    const c = mul(add(mul(sigmoid(f), state.c), mul(sigmoid(i), tanh(z))), item.mask);
    const h = mul(sigmoid(add(part(gates, 1), isDecoder ? mul(peephole, c) : 0)), tanh(c));
    return { state: { h, c }, outputs: { h } };
  }).outputs.h;
}

const withGradients = (states) =>
  runOnce({ inputs: {}, outputs: { states, ...gradients(sum(mul(states, emphasis)), weights) } }, {});

test.each([
  ["forwards", false, false],
  ["backwards", false, true],
  ["as the decoder with label feedback", true, false],
])(
  "the fused LSTM, run %s over a padded batch, has the equations' states and gradients",
  async (_, isDecoder, reverse) => {
    const named = (name) => weights[name.replace("decoder.", "")];
    const fused = lstm(
      weights.x,
      mask,
      isDecoder ? decoderWeights(named) : { ...weights, peephole: undefined },
      reverse,
    );
    const [found, expected] = [
      await withGradients(fused),
      await withGradients(stepByStep(weights, isDecoder, reverse)),
    ];
    for (const [name, values] of Object.entries(expected)) {
      expect([...found[name]], name).toEqual([...values].map((value) => expect.closeTo(value, 4)));
    }
  },
);
