import { seededRandom } from "@teachline/stats/random";
import { expect, test } from "vitest";
import { calibrationError, fitTemperature, probabilities } from "./calibration";
import { scoreClasses } from "./score-classes";

test("finds the temperature by which logits were overstated", () => {
  const random = seededRandom(1);
  const logits = Array.from({ length: 1500 }, () => [0, random.normal(0, 4)]);
  const answers = logits.map((row) => Number(random.uniform() < probabilities(row, 2)[1]));
  expect(fitTemperature(logits, answers).temperature).toBeCloseTo(2, 0);
});

test("a few right answers do not make it certain", () => {
  const logits = Array(3).fill([3, 0]);
  expect(probabilities([3, 0], fitTemperature(logits, [0, 0, 0]).temperature)[0]).toBeCloseTo(0.9, 1);
});

test("the calibration error weighs each bin's gap by its rows", () => {
  const answers = [true, true, false].map((isRight) => ({ confidence: 1, isRight }));
  expect(calibrationError([...answers, { confidence: 0.4, isRight: true }])).toBeCloseTo((1 + 0.6) / 4, 9);
});

test("macro-F1 is over the classes that have rows, and the matrix has a row for each actual label", () => {
  const report = scoreClasses(["a", "b", null], ["a", "a", "b", null], ["a", null, "new", null]);
  expect(report.confusion).toEqual([
    [1, 0, 0, 0],
    [0, 0, 0, 0],
    [1, 0, 1, 0],
    [0, 1, 0, 0],
  ]);
  expect(report.classes[0]).toEqual({ label: "a", support: 1, precision: 0.5, recall: 1, f1: 2 / 3 });
  expect(report.macroF1).toBeCloseTo((2 / 3 + 2 / 3 + 0) / 3, 9);
});
