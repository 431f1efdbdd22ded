import { expect, test } from "vitest";
import { intraclassCorrelations } from "./icc";

test("the six forms are those that Shrout and Fleiss print for their example", () => {
  const forms = intraclassCorrelations([
    [9, 2, 5, 8],
    [6, 1, 3, 2],
    [8, 4, 6, 8],
    [7, 1, 2, 6],
    [10, 5, 6, 9],
    [6, 2, 4, 7],
  ]);
  const printed = { ICC1: 0.17, ICC2: 0.29, ICC3: 0.71, ICC1k: 0.44, ICC2k: 0.62, ICC3k: 0.91 };
  for (const [form, value] of Object.entries(printed)) expect(forms[form].value, form).toBeCloseTo(value, 2);
});

test("an interval follows the F table", () => {
  // Mean squares 8 and 0.5 give F = 16 on 2 and 3 degrees of freedom, whose 97.5% points are 16.044 and 39.165.
  const { ICC1 } = intraclassCorrelations([
    [1, 2],
    [4, 3],
    [5, 6],
  ]);
  const fromF = (f) => (f - 1) / (f + 1);
  expect(ICC1.value).toBeCloseTo(15 / 17, 12);
  expect(ICC1.low).toBeCloseTo(fromF(16 / 16.044), 4);
  expect(ICC1.high).toBeCloseTo(fromF(16 * 39.165), 4);
});

test("a rater who is always two points higher is consistent, but does not agree", () => {
  const { ICC2, ICC3 } = intraclassCorrelations([
    [1, 3],
    [2, 4],
    [3, 5],
  ]);
  expect(ICC3).toEqual({ value: 1, low: 1, high: 1 });
  expect(ICC2.value).toBeCloseTo(1 / 3, 12);
});

test("identical raters agree fully, and ratings that never vary define nothing", () => {
  const values = (ratings) => Object.values(intraclassCorrelations(ratings)).map((icc) => icc?.value ?? null);
  expect(
    values([
      [0.1, 0.1],
      [0.7, 0.7],
      [0.3, 0.3],
    ]),
  ).toEqual(Array(6).fill(1));
  for (const ratings of [
    [],
    [[1, 2]],
    [
      [3, 3],
      [3, 3],
    ],
  ])
    expect(values(ratings)).toEqual(Array(6).fill(null));
  expect(() => values([[1, 2], [1]])).toThrow(/same number/);
});
