import { expect, test } from "vitest";
import { adaptRate } from "./adaptive-rate";

test.each([
  ["rises by a fifth when the error falls by a fifth", 0.01, 0.8, 0.012],
  ["halves when the error rises by half", 0.01, 1.5, 0.005],
  ["stays positive when the error triples", 0.01, 3, 0.001],
  ["stops at twice its first value", 0.019, 0.1, 0.02],
])("the rate %s", (_, rate, error, expected) => {
  expect(adaptRate(rate, 0.01, 1, error)).toBeCloseTo(expected, 10);
});
