import { expect, test } from "vitest";
import { itemsOf } from "./form/form";
import { DEFAULT_FRAMEWORK, DIMENSIONS } from "./frameworks";
import { LESSON_OBSERVATION, SELF_ASSESSMENT } from "./instruments";

test.each(DIMENSIONS)("at least three self-assessment items count towards $id", ({ weights }) => {
  expect(
    itemsOf(SELF_ASSESSMENT).filter(({ tags }) => tags.some(({ keyword }) => keyword in weights)).length,
  ).toBeGreaterThanOrEqual(3);
});

test("the observation sheet has four items in each default dimension", () => {
  const items = itemsOf(LESSON_OBSERVATION);
  const counts = DEFAULT_FRAMEWORK.dimensions.map(
    ({ weights }) => items.filter(({ tags }) => tags.some(({ keyword }) => keyword in weights)).length,
  );
  expect(counts).toEqual([4, 4, 4]);
});

test("every observation item describes all five points briefly enough for a phone", () => {
  for (const { descriptors = [] } of itemsOf(LESSON_OBSERVATION)) {
    expect(descriptors).toHaveLength(5);
    expect(descriptors.filter(({ en, zh }) => en.length > 60 || zh.length > 20)).toEqual([]);
  }
});
