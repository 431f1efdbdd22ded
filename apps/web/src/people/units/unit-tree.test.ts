import { expect, test } from "vitest";
import { membersWithin, unitPath } from "./unit-tree";

const units = [
  { id: 1, parentId: null, name: "College", path: [1], members: 1 },
  { id: 2, parentId: 1, name: "Arts", path: [1, 2], members: 10 },
  { id: 3, parentId: 2, name: "Office", path: [1, 2, 3], members: 100 },
  { id: 4, parentId: 1, name: "Office", path: [1, 4], members: 1000 },
];

test("units that share a name are told apart by their paths, which leave the institution out", () => {
  expect(units.map(({ id }) => unitPath(units, id))).toEqual(["College", "Arts", "Arts › Office", "Office"]);
});

test("a unit's count includes the units below it and no others", () => {
  expect(units.map(({ id }) => membersWithin(units, id))).toEqual([1111, 110, 100, 1000]);
});
