import fc from "fast-check";
import { quantileSorted } from "simple-statistics";
import { expect, test } from "vitest";
import { quantileOfCounts } from "./quantiles";

test("a quantile lies between the order statistics around it", () => {
  // 0, 1, 1, 4
  const quantiles = [0, 0.25, 0.5, 0.75, 1].map((probability) => quantileOfCounts([1, 2, 0, 0, 1], probability));
  expect(quantiles).toEqual([0, 0.75, 1, 1.75, 4]);
  expect(quantileOfCounts([0, 0], 0.5)).toBeNull();
});

test("counts give the quantiles of the list that they stand for", () => {
  const counted = fc.array(fc.nat(9), { minLength: 1 }).filter((counts) => counts.some(Boolean));
  fc.assert(
    fc.property(counted, fc.nat(100), (counts, percent) => {
      const values = counts.flatMap((count, value) => Array(count).fill(value));
      expect(quantileOfCounts(counts, percent / 100)).toBeCloseTo(quantileSorted(values, percent / 100), 9);
    }),
    { seed: 3 },
  );
});
