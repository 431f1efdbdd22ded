import { expect, test } from "vitest";
import { sampleFromSums } from "./moments";
import { tReach, welch } from "./student-t";

test("an interval's reach is that of the t tables", () => {
  expect(tReach(0.95, 4)).toBeCloseTo(2.776, 3);
  expect(tReach(0.8, 10)).toBeCloseTo(1.372, 3);
});

test("Welch's test agrees with the closed form for two degrees of freedom", () => {
  // 3, 5 against 0, 2. With df = 2, p = 1 - t / √(2 + t²).
  const result = welch(sampleFromSums(2, 8, 34), sampleFromSums(2, 2, 4));
  const t = 3 / Math.SQRT2;
  expect(result.df).toBeCloseTo(2, 12);
  expect(result.t).toBeCloseTo(t, 12);
  expect(result.p).toBeCloseTo(1 - t / Math.sqrt(2 + t * t), 10);
  expect(result.high).toBeCloseTo(3 + 4.302653 * Math.SQRT2, 5);
});

test("against a sample without spread, the degrees of freedom are the other's", () => {
  const flat = { count: 40, mean: 1, variance: 0 };
  expect(welch({ count: 5, mean: 2, variance: 3 }, flat).df).toBeCloseTo(4, 12);
  expect([welch(flat, flat), welch({ count: 1, mean: 2, variance: 3 }, flat)]).toEqual([null, null]);
});
