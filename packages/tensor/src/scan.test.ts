import { expect, test } from "vitest";
import { gradients } from "./gradients";
import { softplus, tanh } from "./ops/activations";
import { add, div, exp, matmul, mul, square, sub } from "./ops/arithmetic";
import { gather } from "./ops/indexing";
import { fill, transpose, unsqueeze, zerosLike } from "./ops/layout";
import { sum } from "./ops/reductions";
import { scan } from "./scan";
import { compile, runOnce } from "./session";
import { constant, input, scalar } from "./tensor";
import { gradientGap } from "./testing/check-gradients";

test("one compiled scan serves any batch size and length, with its gradients", async () => {
  const items = input(["steps", "batch"]);
  const decay = input([]);
  const { state, outputs } = scan({ state: { total: fill(["batch"], 0) }, sequences: { items } }, (state, item) => {
    const total = add(mul(state.total, decay), item.items);
    return { state: { total }, outputs: { totals: total } };
  });
  const slopes = gradients(sum(state.total), { decay, items });
  const session = await compile({ inputs: { items, decay }, outputs: { ...state, ...outputs, ...slopes } });

  expect(await session.run({ items: [1, 2, 3], decay: [0.5] }, { steps: 3, batch: 1 })).toEqual({
    total: Float32Array.of(4.25),
    totals: Float32Array.of(1, 2.5, 4.25),
    decay: Float32Array.of(3),
    items: Float32Array.of(0.25, 0.5, 1),
  });
  const wider = await session.run({ items: [1, 2, 3, 4, 5, 6], decay: [2] }, { steps: 2, batch: 3 });
  expect([...wider.total]).toEqual([6, 9, 12]);
  await session.release();
});

test("a reversed scan starts at the last item and keeps the outputs in the items' order", async () => {
  const { outputs } = scan(
    { state: { total: scalar(0) }, sequences: { x: constant([1, 2, 3]) }, reverse: true },
    ({ total }, { x }) => ({ state: { total: add(total, x) }, outputs: { totals: add(total, x) } }),
  );
  expect([...(await runOnce({ inputs: {}, outputs }, {})).totals]).toEqual([6, 5, 3]);
});

function recurrent(reverse) {
  return (start, items, weights) => {
    const scaled = exp(mul(weights, 0.1));
    const { state, outputs } = scan({ state: { h: start }, sequences: { x: items }, reverse }, ({ h }, { x }) => {
      const next = tanh(add(matmul(h, weights), matmul(x, scaled)));
      return { state: { h: next }, outputs: { y: mul(next, h) } };
    });
    return add(outputs.y, state.h);
  };
}

function kalman(root, readings, values, noise) {
  const start = { mean: fill(["batch", 3, 1], 0, "float64"), covariance: matmul(root, transpose(root)) };
  const { state } = scan({ state: start, sequences: { readings, values } }, ({ mean, covariance }, item) => {
    const h = unsqueeze(item.readings, 1);
    const shared = matmul(covariance, transpose(h));
    const gain = div(shared, add(matmul(h, shared), softplus(noise)));
    return {
      state: {
        mean: add(mean, mul(gain, sub(item.values, matmul(h, mean)))),
        covariance: sub(covariance, matmul(gain, transpose(shared))),
      },
    };
  });
  return add(state.mean, state.covariance);
}

/** Only `read` sees the state, so the gradient has no need of it. */
function storing(start, items) {
  return scan({ state: { table: start }, sequences: { items } }, ({ table }, item) => {
    const read = tanh(matmul(constant([1, -2, 0.5], [1, 3], "float64"), table));
    return { state: { table: add(table, matmul(transpose(read), mul(read, item.items))) }, stored: [read] };
  }).state.table;
}

function nested(table, weight) {
  const outer = scan({ state: { h: scalar(0.5, "float64") }, sequences: { row: table } }, ({ h }, { row }) => {
    const inner = scan({ state: { g: h }, sequences: { cell: row } }, ({ g }, { cell }) => ({
      state: { g: tanh(add(mul(g, weight), mul(cell, h))) },
    }));
    return { state: { h: inner.state.g }, outputs: { h } };
  });
  return outer.outputs.h;
}

function counted(table, items) {
  const start = { index: scalar(0, "int32"), total: zerosLike(gather(table, scalar(0, "int32"))), fixed: table };
  const { state, outputs } = scan({ state: start, sequences: { items } }, ({ index, total, fixed }, item) => ({
    state: { index: add(index, 1), total: add(total, mul(gather(fixed, index), item.items)), fixed },
    outputs: { table, item: item.items },
  }));
  return add(add(state.total, sum(outputs.table)), sum(outputs.item));
}

function descent(start, targets) {
  return scan({ state: { w: start }, sequences: { targets } }, ({ w }, item) => ({
    state: { w: sub(w, mul(gradients(sum(square(sub(tanh(w), item.targets))), { w }).w, 0.1)) },
  })).state.w;
}

const RECURRENT_SHAPES = [
  ["batch", 3],
  ["steps", "batch", 3],
  [3, 3],
];

test.each([
  ["a recurrent layer that captures a tensor and one computed from it", RECURRENT_SHAPES, recurrent(false)],
  ["the same layer in reverse", RECURRENT_SHAPES, recurrent(true)],
  ["a batched Kalman filter", [["batch", 3, 3], ["steps", "batch", 3], ["steps", "batch", 1, 1], []], kalman],
  [
    "a step that stores a tensor",
    [
      [3, 3],
      ["steps", 3],
    ],
    storing,
  ],
  ["a scan inside a scan", [["steps", 3], []], nested],
  ["an integer state, and tensors that pass straight through", [[4, 2], ["steps"]], counted],
  ["a step that takes a gradient itself", [[3], ["steps", 3]], descent],
])("%s has the gradient of finite differences, within 1e-7", async (_, shapes, build) => {
  const { gap, largestSlope } = await gradientGap(shapes, build);
  expect(gap).toBeLessThan(1e-7);
  expect(largestSlope).toBeGreaterThan(0.01);
});

test("a step that changes the shape of its state is refused by name", () => {
  const start = { state: { total: scalar(0) }, sequences: { x: input(["steps", 2]) } };
  expect(() => scan(start, ({ total }, { x }) => ({ state: { total: add(total, x) } }))).toThrow(
    'A step changed the state "total" from float32 [] to float32 [2].',
  );
});

test("sequences of different lengths are refused", () => {
  const start = { state: {}, sequences: { a: input([2]), b: input([3]) } };
  expect(() => scan(start, (state) => ({ state }))).toThrow("same length");
});
