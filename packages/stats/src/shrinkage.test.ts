import { expect, test } from "vitest";
import { fitRandomEffects, shrink } from "./shrinkage";

const groupsAt = (...means) => means.map((mean) => ({ count: 4, mean, variance: 2 }));

test("with groups of one size, REML gives the estimates of the analysis of variance", () => {
  // The mean squares are 4 * 9 between and 2 within, so between = (36 - 2) / 4.
  const { mean, between, within } = fitRandomEffects(groupsAt(1, 4, 7));
  expect([mean, between, within]).toEqual([4, 8.5, 2].map((value) => expect.closeTo(value, 9)));
});

test("groups that differ by less than chance have no variance between them", () => {
  expect(fitRandomEffects(groupsAt(4, 4.1, 3.9)).between).toBe(0);
});

test("one group, or no spread within groups, gives no fit", () => {
  const flat = groupsAt(1, 2).map((group) => ({ ...group, variance: 0 }));
  expect([fitRandomEffects(groupsAt(1)), fitRandomEffects(flat)]).toEqual([null, null]);
});

test("a less certain estimate is drawn further towards the prior", () => {
  const prior = { mean: 60, variance: 100 };
  expect(shrink({ mean: 100, variance: 300 }, prior)).toEqual({ mean: 70, variance: 75 });
  expect(shrink({ mean: 100, variance: 25 }, prior)).toEqual({ mean: 92, variance: 20 });
});
