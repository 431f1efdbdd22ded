import fc from "fast-check";
import { expect, test } from "vitest";
import { areOrdered, calibrate } from "./calibrate";
import { suggestAnchors } from "./suggest-anchors";

test.each([
  ["logistic", [0.05, 0.5, 0.95], 19 ** 0.5 / (1 + 19 ** 0.5)],
  ["log-odds", [0.047426, 0.5, 0.952574], 0.817574],
  ["linear", [0, 0.5, 1], 0.75],
])("the %s curve passes through its anchors, rising or falling", (curve, atAnchors, halfway) => {
  for (const anchors of [
    { out: 10, crossover: 20, in: 60 },
    { out: 30, crossover: 20, in: -20 },
  ]) {
    const values = [anchors.out, anchors.crossover, anchors.in, (anchors.crossover + anchors.in) / 2];
    const expected = [...atAnchors, halfway].map((membership) => expect.closeTo(membership, 5));
    expect(values.map((value) => calibrate(value, anchors, curve))).toEqual(expected);
    expect(calibrate(anchors.in * 1e9, anchors, curve)).toBe(1);
  }
});

test("suggested anchors are round numbers near the tails and the middle", () => {
  const values = Array.from({ length: 101 }, (_, index) => index + 0.013);
  expect(suggestAnchors(values)).toEqual({ out: 5, crossover: 49.5, in: 95 });
  expect(suggestAnchors([0, 0, 0, null, 1], "falling")).toEqual({ out: 1, crossover: 0.5, in: 0 });
  expect([suggestAnchors([0.3, 0.1 + 0.2, null]), suggestAnchors([])]).toEqual([null, null]);
});

test("suggested anchors put cases on both sides and none at 0.5, however many tie", () => {
  const values = fc.array(
    fc.oneof(
      fc.integer({ min: -2, max: 2 }),
      fc.integer().map((whole) => whole / 1000),
    ),
    { minLength: 2 },
  );
  const property = fc.property(values, fc.constantFrom("rising", "falling"), (sample, direction) => {
    fc.pre(new Set(sample).size > 1);
    const anchors = suggestAnchors(sample, direction);
    expect(areOrdered(anchors)).toBe(true);
    expect(new Set(sample.map((value) => Math.sign(calibrate(value, anchors) - 0.5)))).toEqual(new Set([-1, 1]));
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
