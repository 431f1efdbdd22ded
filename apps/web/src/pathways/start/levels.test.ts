import { expect, test } from "vitest";
import { levelsWithin } from "./levels";

const PATHS = [[1], [1, 2], [1, 2, 3], [1, 2, 4], [1, 5]];
const UNITS = PATHS.map((path) => ({ id: path.at(-1), parentId: path.at(-2) ?? null, name: "", path }));
const cut = (units, topId) => levelsWithin(units, topId).map((level) => level.units.map(({ id }) => id).join());

test("a tree is cut by depth, and by its lowest units where branches differ in length", () => {
  expect(cut(UNITS, null)).toEqual(["2,5", "3,4", "3,4,5"]);
  expect(cut(UNITS, 2)).toEqual(["3,4"]);
  expect(cut(UNITS, 5)).toEqual([]);
});

test("a head of two units can compare them", () => {
  expect(cut(UNITS.slice(1), null)[0]).toBe("2,5");
});
