import { expect, test } from "vitest";
import { shareWithin, weightedKappa } from "./kappa";

// Nobody gave a 3. Over the 16 chance pairings, 11 differ, by 24 steps in all and by 60 squared steps.
const PAIRS = [
  [1, 1],
  [1, 2],
  [2, 4],
  [4, 4],
];

test("kappa weighs a disagreement by steps of the scale, counting points that nobody used", () => {
  expect(weightedKappa(PAIRS, "none")).toBeCloseTo(1 - 2 / 4 / (11 / 16), 12);
  expect(weightedKappa(PAIRS, "linear")).toBeCloseTo(1 - 3 / 4 / (24 / 16), 12);
  expect(weightedKappa(PAIRS, "quadratic")).toBeCloseTo(1 - 5 / 4 / (60 / 16), 12);
});

test("agreement is exact or within a step", () => {
  expect([shareWithin(PAIRS, 0), shareWithin(PAIRS, 1), shareWithin([], 0)]).toEqual([0.5, 0.75, null]);
});

test("raters who only ever give one point have no kappa", () => {
  expect([
    weightedKappa(
      [
        [3, 3],
        [3, 3],
      ],
      "linear",
    ),
    weightedKappa([], "linear"),
  ]).toEqual([null, null]);
});
