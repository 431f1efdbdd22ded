import fc from "fast-check";
import { expect, test } from "vitest";
import { accuracy, areaUnderCurve, classScores } from "./prediction-metrics";

test("the area under the curve is the share of rightly ordered pairs", () => {
  const rows = fc.array(fc.tuple(fc.integer({ min: 0, max: 5 }), fc.integer({ min: 0, max: 1 })), { maxLength: 30 });
  fc.assert(
    fc.property(rows, (given) => {
      const of = (label) => given.filter(([, one]) => one === label).map(([score]) => score);
      const pairs = of(1).flatMap((high) => of(0).map((low) => (Math.sign(high - low) + 1) / 2));
      const expected = pairs.length ? expect.closeTo(pairs.reduce((a, b) => a + b) / pairs.length, 12) : null;
      expect(
        areaUnderCurve(
          given.map(([score]) => score),
          given.map(([, label]) => label),
        ),
      ).toEqual(expected);
    }),
    { seed: 1 },
  );
});

test("accuracy, precision, recall and F1", () => {
  const [predicted, actual] = [[..."yyynn"], [..."ynnyn"]];
  expect(accuracy(predicted, actual)).toBe(0.4);
  expect(classScores(predicted, actual, "y")).toEqual({ precision: 1 / 3, recall: 0.5, f1: 0.4 });
});
