import fc from "fast-check";
import { expect, test } from "vitest";
import { addPairSums, cronbachAlpha, pairSums } from "./alpha";

const alphaOf = (...rows) => cronbachAlpha(pairSums(rows));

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

test("a gap costs only the pairs that it is in, so alpha needs no complete row", () => {
  // Every item has the answers 0, 0, 2, 2, with the variance 4/3. The covariances are 2, 2 and -2.
  const gap = undefined;
  const rows = [
    [0, 0, gap],
    [2, 2, gap],
    [gap, 0, 0],
    [gap, 2, 2],
    [0, gap, 2],
    [2, gap, 0],
  ];
  expect(alphaOf(...rows)).toBeCloseTo((3 * (2 / 3)) / (4 / 3 + 2 * (2 / 3)), 12);
  expect(cronbachAlpha(pairSums(rows), [0, 1])).toBe(1);
});

test("the sums of two groups add up to those of both together", () => {
  const row = fc.array(fc.option(fc.nat(4), { nil: undefined, freq: 2 }), { minLength: 4, maxLength: 4 });
  fc.assert(
    fc.property(fc.array(row), fc.array(row), (some, others) => {
      expect(addPairSums([pairSums(some), pairSums(others)])).toEqual(pairSums([...some, ...others]));
    }),
    { seed: 3 },
  );
});
