import { expect, test } from "vitest";
import { DEFAULT_FRAMEWORK, DIMENSIONS } from "./frameworks";
import { INSTRUMENTS, instrumentItems, LESSON_OBSERVATION, SELF_ASSESSMENT } from "./instruments";
import { KEYWORDS } from "./keywords";

test.each(INSTRUMENTS)(
  "$id has distinct items on distinct known keywords, and a label for each point",
  (instrument) => {
    const items = instrumentItems(instrument);
    expect(new Set(items.map(({ id }) => id)).size).toBe(items.length);
    expect(KEYWORDS.filter(({ id }) => items.some(({ keyword }) => keyword === id))).toHaveLength(items.length);
    expect(instrument.scale.labels).toHaveLength(instrument.scale.max - instrument.scale.min + 1);
  },
);

test.each(DIMENSIONS)("at least three self-assessment items count towards $id", ({ weights }) => {
  expect(instrumentItems(SELF_ASSESSMENT).filter(({ keyword }) => keyword in weights).length).toBeGreaterThanOrEqual(3);
});

test("the observation sheet has four items in each default dimension", () => {
  const items = instrumentItems(LESSON_OBSERVATION);
  const counts = DEFAULT_FRAMEWORK.dimensions.map(
    ({ weights }) => items.filter(({ keyword }) => keyword in weights).length,
  );
  expect(counts).toEqual([4, 4, 4]);
});

test("every observation item describes all five points briefly enough for a phone", () => {
  for (const { descriptors = [] } of instrumentItems(LESSON_OBSERVATION)) {
    expect(descriptors).toHaveLength(5);
    expect(descriptors.filter(({ en, zh }) => en.length > 60 || zh.length > 20)).toEqual([]);
  }
});
