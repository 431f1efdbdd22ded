import { expect, test } from "vitest";
import { DEFAULT_FRAMEWORK, DIMENSIONS, FRAMEWORK_IDS, FRAMEWORKS, frameworkById } from "./frameworks";
import { KEYWORDS } from "./keywords";

test("the frameworks have three, six and five dimensions, the default's first", () => {
  expect(FRAMEWORK_IDS.map((id) => frameworkById(id).dimensions.length)).toEqual([3, 6, 5]);
  expect(FRAMEWORKS.map(({ id }) => id)).toEqual(FRAMEWORK_IDS);
  expect(DIMENSIONS.slice(0, 3)).toEqual(DEFAULT_FRAMEWORK.dimensions);
});

test("no two keywords or dimensions share an id", () => {
  expect(new Set([...KEYWORDS, ...DIMENSIONS].map(({ id }) => id)).size).toBe(74);
});

test.each(DIMENSIONS)("the weights of $id sum to 1", ({ weights }) => {
  expect(Object.values(weights).reduce((sum, weight) => sum + weight)).toBeCloseTo(1, 12);
});

test.each(FRAMEWORKS)("$id counts every keyword and nothing else", ({ dimensions }) => {
  const counted = new Set(dimensions.flatMap(({ weights }) => Object.keys(weights)));
  expect(counted).toEqual(new Set(KEYWORDS.map(({ id }) => id)));
});

test("a default dimension weights its own keywords equally", () => {
  for (const { id, dimension } of KEYWORDS) {
    expect(DIMENSIONS.find((candidate) => candidate.id === dimension)?.weights[id]).toBe(0.05);
  }
});
