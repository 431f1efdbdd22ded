import fc from "fast-check";
import { expect, test } from "vitest";
import { changeScale, levelScale } from "./level-scale";

test("a level scale holds every level, spans at least 20 points and stays within 0 to 100", () => {
  fc.assert(
    fc.property(fc.array(fc.double({ min: 0, max: 100, noNaN: true }), { minLength: 1, maxLength: 4 }), (levels) => {
      const { min, max } = levelScale(levels);
      return min >= 0 && max <= 100 && max - min >= 20 && levels.every((level) => min <= level && level <= max + 1e-9);
    }),
    { seed: 1 },
  );
});

test("close levels sit in the middle of their scale, and a missing one is not taken for zero", () => {
  expect(levelScale([49, null, 51])).toEqual({ min: 40, max: 60 });
  expect(levelScale([null])).toEqual({ min: 0, max: 100 });
});

test("a change scale is centred on zero and never narrower than five points", () => {
  expect(changeScale([1, -7.2, null])).toEqual({ min: -10, max: 10 });
  expect(changeScale([0.1])).toEqual({ min: -5, max: 5 });
});
