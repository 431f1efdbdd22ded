import { expect, test } from "vitest";
import { gradients } from "./gradients";
import { softplus } from "./ops/activations";
import { mul, square } from "./ops/arithmetic";
import { cast, stopGradient } from "./ops/logic";
import { largest, sum } from "./ops/reductions";
import { runOnce } from "./session";
import { input } from "./tensor";

async function slopeAt(values, build) {
  const x = input([values.length], "float64");
  return [...(await runOnce({ inputs: { x }, outputs: gradients(sum(build(x)), { x }) }, { x: values })).x];
}

test("a stopped tensor counts as a constant", async () => {
  expect(await slopeAt([2, 3], (x) => mul(x, stopGradient(square(x))))).toEqual([4, 9]);
  expect(await slopeAt([2, 3], stopGradient)).toEqual([0, 0]);
});

test("a gradient passes back through a change of precision", async () => {
  expect(await slopeAt([2, 3], (x) => square(cast(x, "float32")))).toEqual([4, 6]);
});

test("softplus has the sigmoid's slope at zero and at the extremes", async () => {
  expect(await slopeAt([-1000, 0, 1000], softplus)).toEqual([0, 0.5, 1].map((slope) => expect.closeTo(slope, 12)));
});

test("equal largest elements share the gradient", async () => {
  expect(await slopeAt([5, 1, 5], largest)).toEqual([0.5, 0, 0.5]);
});

test("a loss must be a scalar", () => {
  const x = input([2]);
  expect(() => gradients(x, { x })).toThrow("must be a scalar");
});
