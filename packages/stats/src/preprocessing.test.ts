import fc from "fast-check";
import { expect, test } from "vitest";
import { describePreprocessing, fencesOf, fencesOfCounts, fitPreprocessing, preprocess } from "./preprocessing";

const column = (...values) => ({ features: Float32Array.from(values), featureCount: 1 });
const apply = (training, options, rows) => [...preprocess(fitPreprocessing(training, options), rows).features];
const MIN_MAX = { scaling: "min-max" };

test("min-max and z-score use the training rows' figures, not those of the rows at hand", () => {
  expect(apply(column(10, 20, 30, 40, 50), MIN_MAX, column(20, 30))).toEqual([0.25, 0.5]);
  expect(apply(column(2, 4, 4, 4, 5, 5, 7, 9), { fences: false }, column(3, 9))).toEqual([-1, 2]);
});

test("an outlier is held at its fence and does not stretch the scale", () => {
  // The quartiles are 2 and 6, so the upper fence is 12.
  const training = column(0, 1, 2, 3, 4, 5, 6, 7, 1000);
  expect(apply(training, MIN_MAX, column(6, 1000))).toEqual([0.5, 1]);
  expect(apply(training, { ...MIN_MAX, fences: false }, column(500))).toEqual([0.5]);
});

test("equal quartiles do not make an honest low score an outlier", () => {
  expect(apply(column(1, 4, 4, 4, 4, 4, 4, 4, 5), MIN_MAX, column(1, 4, 5))).toEqual([0, 0.75, 1]);
});

test("gaps take the mean up to a tenth of a column, and beyond that are also marked", () => {
  const known = [0, 1, 2, 3, 4, 5, 6, 7, 8];
  expect(apply(column(...known, NaN), MIN_MAX, column(NaN, 4))).toEqual([0.5, 0.5]);
  expect(apply(column(...known, NaN, NaN), MIN_MAX, column(NaN, 4))).toEqual([0.5, 1, 0.5, 0]);
});

test("a constant or an empty column becomes zero", () => {
  expect(apply(column(0.1, 0.1, 0.1), {}, column(0.1, 9))).toEqual([expect.closeTo(0, 9), expect.closeTo(0, 9)]);
  expect(apply(column(NaN, NaN), {}, column(NaN, 9))).toEqual([0, 0]);
});

test("any rows come out between 0 and 1, and the same after a trip through JSON", () => {
  const table = fc
    .array(fc.tuple(fc.float(), fc.float()), { minLength: 1 })
    .map((rows) => ({ features: Float32Array.from(rows.flat()), featureCount: 2 }));
  fc.assert(
    fc.property(table, table, (training, rows) => {
      const fitted = fitPreprocessing(training, MIN_MAX);
      const { features } = preprocess(fitted, rows);
      expect(features.every((value) => value >= 0 && value <= 1)).toBe(true);
      const restored = preprocess(JSON.parse(JSON.stringify(fitted)), rows).features;
      expect(restored.every((value, index) => value === features[index])).toBe(true);
    }),
    { seed: 1 },
  );
});

test("rows of another width are refused", () => {
  const wide = { features: Float32Array.of(1, 2), featureCount: 2 };
  expect(() => apply(column(1, 2), {}, wide)).toThrow("2 features, but the training rows had 1");
  expect(() => fitPreprocessing({ ...wide, featureCount: 3 })).toThrow("2 values do not make rows of 3");
});

test("the fences of counted values are those of the values listed one by one", () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 1 }), (frequencies) => {
      const counts = frequencies.map((count, index) => ({ value: index * index, count }));
      expect(fencesOfCounts(counts)).toEqual(fencesOf(counts.flatMap(({ value, count }) => Array(count).fill(value))));
    }),
    { seed: 1 },
  );
});

test("a column's report counts its gaps and outliers, and says whether the gaps pass the cap", () => {
  const gap = Number.NaN;
  expect(describePreprocessing(column(0, 50, 50, 55, 55, 55, 60, 60, 100, gap))).toEqual([
    { missing: 1, overCap: false, fill: 55, outliers: 2 },
  ]);
  expect(describePreprocessing(column(1, 3, gap))).toEqual([{ missing: 1, overCap: true, fill: 2, outliers: 0 }]);
  expect(describePreprocessing(column())).toEqual([{ missing: 0, overCap: false, fill: null, outliers: 0 }]);
});

test("many rows come out as each does alone, even into memory that was used before", () => {
  const features = Float32Array.from({ length: 1200 }, (_, at) => (at % 7 === 0 ? Number.NaN : (at * 37) % 101));
  const rows = { features, featureCount: 2 };
  const fitted = fitPreprocessing(rows);
  const alone = Array.from({ length: 600 }, (_, row) => [
    ...preprocess(fitted, { ...rows, features: features.subarray(2 * row, 2 * row + 2) }).features,
  ]);
  expect([...preprocess(fitted, rows, new Float32Array(3000).fill(9)).features]).toEqual(alone.flat());
});
