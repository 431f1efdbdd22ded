import fc from "fast-check";
import { expect, test } from "vitest";
import { roundParts } from "./round-parts";

test("the rounded steps lead from the rounded start to the rounded end, and each stays near its value", () => {
  const points = (limit) => fc.integer({ min: -1000 * limit, max: 1000 * limit }).map((value) => value / 1000);
  fc.assert(
    fc.property(points(100), fc.array(points(3)), (from, steps) => {
      const rounded = roundParts(from, steps);
      expect(rounded.steps.reduce((sum, step) => sum + step, rounded.from)).toBeCloseTo(rounded.to, 9);
      expect(Math.abs(steps.reduce((sum, step) => sum + step, from) - rounded.to)).toBeLessThan(0.0501);
      for (const [index, step] of steps.entries()) expect(Math.abs(rounded.steps[index] - step)).toBeLessThan(0.1501);
    }),
    { seed: 1, numRuns: 500 },
  );
});
