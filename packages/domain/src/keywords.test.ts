import { expect, test } from "vitest";
import { KEYWORDS } from "./keywords";

test("there are twenty keywords in each default dimension, with distinct kebab-case ids", () => {
  for (const dimension of ["tool-use", "resource-development", "teaching-design"]) {
    expect(KEYWORDS.filter((keyword) => keyword.dimension === dimension)).toHaveLength(20);
  }
  expect(new Set(KEYWORDS.map(({ id }) => id)).size).toBe(60);
  for (const { id } of KEYWORDS) expect(id).toMatch(/^[a-z]+(-[a-z]+)*$/);
});

test("names fit on the map", () => {
  expect(KEYWORDS.filter(({ name }) => name.en.length > 30 || name.zh.length > 8)).toEqual([]);
});

test("every keyword has text in both languages, tools and an importance", () => {
  for (const { description, synonyms, tools, importance } of KEYWORDS) {
    expect(description.en).toMatch(/^[ -~]+\.$/);
    expect(description.zh).toMatch(/^\p{Script=Han}.+。$/u);
    expect(Math.min(synonyms.en.length, synonyms.zh.length, tools.length)).toBeGreaterThanOrEqual(3);
    expect(importance).toBeGreaterThan(0);
    expect(importance).toBeLessThanOrEqual(1);
  }
});
