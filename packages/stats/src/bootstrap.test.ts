import { expect, test } from "vitest";
import { bootstrapMeanDifference } from "./bootstrap";
import { seededRandom } from "./random";

/** Sixty teachers with five rows each, which share most of their error. The true mean is 0. */
function clustered(seed) {
  const random = seededRandom(seed);
  return Array.from({ length: 60 }, () => random.normal()).flatMap((shared, cluster) =>
    Array.from({ length: 5 }, () => ({ cluster, difference: random.normal(shared, 0.3) })),
  );
}

test("the 95% interval covers the truth about 95% of the time, though rows within a teacher agree", () => {
  const intervals = Array.from({ length: 300 }, (_, seed) =>
    bootstrapMeanDifference(clustered(seed), { seed: seed + 1000, resamples: 400 }),
  );
  const coverage = intervals.filter(({ low, high }) => low < 0 && high > 0).length / intervals.length;
  expect(coverage).toBeGreaterThan(0.9);
  expect(coverage).toBeLessThan(0.98);
});

test("the mean weighs rows equally, and whole clusters are drawn", () => {
  const rows = [1, 2, 3].map((difference) => ({ cluster: "a", difference })).concat({ cluster: "b", difference: 10 });
  expect(bootstrapMeanDifference(rows, { seed: 1 })).toEqual({ mean: 4, low: 2, high: 10, clusterCount: 2 });
});

test("one seed gives one interval, whatever the order of the rows", () => {
  const rows = clustered(1);
  const { low } = bootstrapMeanDifference(rows, { seed: 7 });
  expect(bootstrapMeanDifference(rows.toReversed(), { seed: 7 }).low).toBeCloseTo(low, 12);
  expect(bootstrapMeanDifference(rows, { seed: 8 }).low).not.toBe(low);
});

test("one cluster gives no interval, and a difference must be a number", () => {
  expect(bootstrapMeanDifference(clustered(1).slice(0, 5), { seed: 1 })).toBeNull();
  expect(() => bootstrapMeanDifference([{ cluster: "a", difference: NaN }], { seed: 1 })).toThrow("for a is NaN");
});
