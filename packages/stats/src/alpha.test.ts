import { expect, test } from "vitest";
import { alphaSums, cronbachAlpha } from "./alpha";

const alphaOf = (...rows) => cronbachAlpha(alphaSums(rows));

test("alpha follows its definition", () => {
  // Each item has the variance 1, and the totals 2, 5, 5 have 3: 2 * (1 - 2 / 3).
  expect(alphaOf([1, 1], [2, 3], [3, 2])).toBeCloseTo(2 / 3, 12);
});

test("items that move together give 1, and opposed ones less than 0", () => {
  expect(alphaOf([0, 1, 2], [1, 2, 3], [2, 3, 4])).toBeCloseTo(1, 12);
  expect(alphaOf([0, 2], [2, 1], [4, 0])).toBeCloseTo(-8, 12);
});

test("alpha is undefined for one item, one person, nobody, or equal totals", () => {
  const thirds = Array(7).fill([4 / 3, 8 / 3, 1 / 3]);
  const undefinedFor = [[[1], [2]], [[1, 2]], [], thirds];
  expect(undefinedFor.map((rows) => alphaOf(...rows))).toEqual([null, null, null, null]);
});
