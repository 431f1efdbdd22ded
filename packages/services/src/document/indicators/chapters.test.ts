import { expect, test } from "vitest";
import { divide, placesOf } from "./chapters";

/** Each chapter has `lessons` lessons of ten sentences, after five sentences of preface. */
const book = (chapters: number, lessons: number) =>
  Array.from({ length: chapters }, (_, chapter) => [
    { title: `Chapter ${chapter + 1}`, level: 1, passage: 5 + 10 * chapter * lessons },
    ...Array.from({ length: lessons }, (_, lesson) => ({
      title: `Lesson ${lesson + 1}`,
      level: 2,
      passage: 5 + 10 * (chapter * lessons + lesson),
    })),
  ]).flat();

test("a chapter's row spans its lessons, and text before the first heading has a row too", () => {
  expect(divide(book(2, 2), 45).chapters.map(({ title, from, to }) => [title, from, to])).toEqual([
    [null, 0, 5],
    ["Chapter 1", 5, 25],
    ["Lesson 1", 5, 15],
    ["Lesson 2", 15, 25],
    ["Chapter 2", 25, 45],
    ["Lesson 1", 25, 35],
    ["Lesson 2", 35, 45],
  ]);
  expect(placesOf(book(2, 1))).toEqual([
    ["Chapter 1"],
    ["Chapter 1", "Lesson 1"],
    ["Chapter 2"],
    ["Chapter 2", "Lesson 1"],
  ]);
});

test("the level is the deepest that fits a page, unless another on offer is asked for", () => {
  expect(divide(book(8, 4), 325).level).toBe(2);
  expect(divide(book(12, 4), 485).level).toBe(1);
  expect(divide(book(1, 60), 605).level).toBe(2);
  expect(divide(book(12, 4), 485, 2).level).toBe(2);
  expect(divide(book(12, 40), 4805, 2).level).toBe(1);
});

test.each([
  ["no headings", []],
  ["only a title", book(1, 0)],
  ["more headings than a page can hold", book(401, 0)],
])("a document with %s is cut into equal stretches", (_, sections) => {
  expect(divide(sections, 45).chapters.map(({ from, to }) => `${from}-${to}`)).toEqual(["0-20", "20-40", "40-45"]);
});
