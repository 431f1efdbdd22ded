import { expect, test } from "vitest";
import { add, matmul } from "./ops/arithmetic";
import { slice } from "./ops/indexing";
import { reshape } from "./ops/layout";
import { compile, runOnce } from "./session";
import { constant, input } from "./tensor";

test.each([
  [() => add(input(["batch"]), input([2])), "Cannot broadcast [batch] with [2]."],
  [() => add(input([2]), input([2], "float64")), "Cannot combine float32 with float64"],
  [() => matmul(input([2, 3]), input([2, 3])), "Cannot multiply the matrices [2, 3] and [2, 3]."],
  [() => reshape(input(["batch", 3]), [-1, 2]), "Cannot reshape [batch, 3] to [-1, 2]."],
  [() => reshape(input(["batch", 3]), ["steps", -1]), "Cannot reshape [batch, 3] to [steps, -1]."],
  [() => slice(input([3]), 0, 1, 4), "Cannot take 1 to 4"],
  [() => constant([1, 2, 3], [2, 2]), "3 values do not fill the shape [2, 2]."],
])("a mistake in a graph is caught as it is built (%#)", (build, message) => {
  expect(build).toThrow(message);
});

test("a run names the input or the size that is wrong, and the session still works", async () => {
  const x = input(["batch", 2]);
  const session = await compile({ inputs: { x }, outputs: { y: add(x, 1) } });
  await expect(session.run({ x: [1, 2] })).rejects.toThrow('size of the dimension "batch"');
  await expect(session.run({ x: [1, 2, 3] }, { batch: 1 })).rejects.toThrow(
    '"x" has 3 values, but its shape is [1, 2]',
  );
  expect([...(await session.run({ x: [1, 2] }, { batch: 1 })).y]).toEqual([2, 3]);
  await session.release();
});

test("a graph must list the inputs that it uses, and may list more", async () => {
  const [x, spare] = [input([1]), input([1])];
  await expect(compile({ inputs: { spare }, outputs: { x } })).rejects.toThrow("not among its inputs");
  expect(await runOnce({ inputs: { x, spare }, outputs: { x } }, { x: [7], spare: [0] })).toEqual({
    x: Float32Array.of(7),
  });
});

test("a view into a larger array is read from its own start", async () => {
  const x = input([2]);
  const view = Float32Array.of(1, 2, 3, 4).subarray(1, 3);
  const { y } = await runOnce({ inputs: { x }, outputs: { y: add(x, constant(view)) } }, { x: view });
  expect([...y]).toEqual([4, 6]);
});
