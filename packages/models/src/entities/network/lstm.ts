import { sigmoid, tanh } from "@teachline/tensor/ops/activations";
import { add, matmul, mul, square, sub } from "@teachline/tensor/ops/arithmetic";
import { concat, slice } from "@teachline/tensor/ops/indexing";
import { fill, reshape, transpose, unsqueeze } from "@teachline/tensor/ops/layout";
import { cast } from "@teachline/tensor/ops/logic";
import { sum } from "@teachline/tensor/ops/reductions";
import { scan } from "@teachline/tensor/scan";
import type { Dimension } from "@teachline/tensor/shape";
import { type Gradient, operator, type Tensor } from "@teachline/tensor/tensor";

/**
 * `input` is [4 size, inputs], `recurrent` [4 size, size] and `bias` [4 size], with the gates in ONNX's order: input,
 * output, forget, candidate. `peephole` [size] lets the output gate see the new cell.
 */
export type LstmWeights = Record<"input" | "recurrent" | "bias", Tensor> & { peephole?: Tensor };

/**
 * An LSTM over x [length, batch, inputs], giving [length, batch, size]. `mask` [length, batch, 1] is 0 at the padding.
 * It is ONNX's fused operator, which has no gradient of its own.
 */
export function lstm(x: Tensor, mask: Tensor, weights: LstmWeights, reverse = false): Tensor {
  const [length, batch] = x.shape as [Dimension, Dimension];
  const size = weights.recurrent.shape[1] as number;
  const zeros = fill([size], 0);
  const start = fill([1, batch, size], 0);
  const inputs = [
    x,
    unsqueeze(weights.input, 0),
    unsqueeze(weights.recurrent, 0),
    unsqueeze(concat([weights.bias, fill([4 * size], 0)], 0), 0),
    cast(sum(mask, [0, 2]), "int32"),
    start,
    start,
    unsqueeze(concat([zeros, weights.peephole ?? zeros, zeros], 0), 0),
  ];
  const attributes = { hidden_size: size, direction: reverse ? "reverse" : "forward" };
  const flat = (states: Tensor): Tensor => reshape(states, [length, batch, size]);
  const states = operator("LSTM", inputs, { type: x.type, shape: [length, 1, batch, size], attributes }, (to, states) =>
    throughTime(x, mask, weights, reverse, flat(states), flat(to)),
  );
  return flat(states);
}

/**
 * Backpropagation through time. Once the states are known, the gates of all steps come from two large products, and
 * only the cell and the two carried gradients need a loop.
 */
function throughTime(
  x: Tensor,
  mask: Tensor,
  { input, recurrent, bias, peephole }: LstmWeights,
  reverse: boolean,
  states: Tensor,
  toStates: Tensor,
): Gradient[] {
  const size = recurrent.shape[1] as number;
  const zero = fill(states.shape.slice(1), 0);
  const { previous } = scan({ state: { last: zero }, sequences: { states }, reverse }, ({ last }, item) => ({
    state: { last: item.states },
    outputs: { previous: last },
  })).outputs;
  const gate = (index: number): Tensor => {
    const part = (weights: Tensor): Tensor => slice(weights, 0, index * size, (index + 1) * size);
    return add(add(matmul(x, transpose(part(input))), matmul(previous, transpose(part(recurrent)))), part(bias));
  };
  const [entry, forget, candidate] = [mul(sigmoid(gate(0)), mask), sigmoid(gate(2)), tanh(gate(3))];
  const added = mul(entry, candidate);
  const { cells, kept } = scan({ state: { cell: zero }, sequences: { forget, added }, reverse }, (state, item) => {
    const kept = mul(item.forget, state.cell);
    const cell = add(kept, item.added);
    return { state: { cell }, outputs: { cells: cell, kept } };
  }).outputs;
  const exit = mul(sigmoid(peephole ? add(gate(1), mul(peephole, cells)) : gate(1)), mask);

  // The slopes of the state in its cell and its output gate, and of the cell in the other three gates.
  const byExit = mul(states, sub(1, exit));
  const direct = mul(exit, sub(1, square(tanh(cells))));
  const sequences = {
    toStates,
    forget,
    byCell: peephole ? add(direct, mul(byExit, peephole)) : direct,
    byGates: concat(
      [mul(added, sub(1, entry)), byExit, mul(kept, sub(1, forget)), sub(entry, mul(added, candidate))],
      -1,
    ),
  };
  const { toGates } = scan(
    { state: { toState: zero, toCell: zero }, sequences, reverse: !reverse },
    (carried, item) => {
      const toState = add(item.toStates, carried.toState);
      const toCell = add(carried.toCell, mul(toState, item.byCell));
      const toGates = mul(concat([toCell, toState, toCell, toCell], -1), item.byGates);
      return { state: { toState: matmul(toGates, recurrent), toCell: mul(toCell, item.forget) }, outputs: { toGates } };
    },
  ).outputs;

  const rows = (tensor: Tensor): Tensor => reshape(tensor, [-1, ...tensor.shape.slice(-1)]);
  const toPeephole = peephole && sum(rows(mul(slice(toGates, -1, size, 2 * size), cells)), 0);
  return [
    matmul(toGates, input),
    unsqueeze(matmul(transpose(rows(toGates)), rows(x)), 0),
    unsqueeze(matmul(transpose(rows(toGates)), rows(previous)), 0),
    unsqueeze(concat([sum(rows(toGates), 0), fill([4 * size], 0)], 0), 0),
    ...[undefined, undefined, undefined],
    toPeephole && unsqueeze(concat([fill([size], 0), toPeephole, fill([size], 0)], 0), 0),
  ];
}
