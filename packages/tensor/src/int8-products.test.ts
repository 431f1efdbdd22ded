import { expect, test } from "vitest";
import { int8Products } from "./int8-products";
import { runOnce } from "./session";
import { input } from "./tensor";

test("8-bit products neither saturate at the top of the range nor lose a small row beside a large one", async () => {
  const x = input([3, 64]);
  const rows = [1000, 0.001, 0].flatMap((value) => new Array(64).fill(value));
  const [product] = int8Products(x, [new Float32Array(2 * 64).fill(1).fill(-0.5, 64)]);
  const result = await runOnce({ inputs: { x }, outputs: { product } }, { x: rows });
  for (const [index, expected] of [64_000, -32_000, 0.064, -0.032, 0, 0].entries()) {
    expect(Math.abs(result.product[index] - expected)).toBeLessThanOrEqual(0.01 * Math.abs(expected));
  }
});

test("a row with a known bound keeps its negative values, however small its largest", async () => {
  const x = input([3, 2]);
  const [product] = int8Products(x, [Float32Array.of(1, 0, 0, 1)], -0.17);
  const rows = [-0.17, -0.1, -0.17, 0.3, -0.17, 5];
  const result = await runOnce({ inputs: { x }, outputs: { product } }, { x: rows });
  for (const [index, expected] of rows.entries())
    expect(Math.abs(result.product[index] - expected)).toBeLessThan(0.011);
});
