import { expect, test } from "vitest";
import { findWords, nudge, snap, withEntity } from "./spans";

const TEXT = "👩‍🏫王老师 uses Google Docs 和𠮷田的雨课堂";
const spanOf = (words: string) => ({ start: TEXT.indexOf(words), end: TEXT.indexOf(words) + words.length });
const tool = (words: string) => ({ ...spanOf(words), type: "TOOL" as const });

test("a selection grows to whole words and characters, and sheds its spaces", () => {
  expect(snap(TEXT, spanOf("oogle Do"))).toEqual(spanOf("Google Docs"));
  expect(snap(TEXT, spanOf(" Google "))).toEqual(spanOf("Google"));
  expect(snap(TEXT, { start: 1, end: 2 })).toEqual(spanOf("👩‍🏫"));
  expect(snap(TEXT, spanOf(" "))).toBeNull();
});

test("an edge moves by a word in English and by a character in Chinese", () => {
  expect(nudge(TEXT, tool("Google"), "end", 1, [])).toEqual(tool("Google Docs"));
  expect(nudge(TEXT, tool("Google Docs"), "start", 1, [])).toEqual(tool("Docs"));
  expect(nudge(TEXT, tool("田"), "start", -1, [])).toEqual(tool("𠮷田"));
});

test("an edge stops at a neighbour, at the end of the text and at the other edge", () => {
  expect(nudge(TEXT, tool("Google"), "end", 1, [tool("Docs")])).toBeNull();
  expect(nudge(TEXT, tool("雨课堂"), "end", 1, [])).toBeNull();
  expect(nudge(TEXT, tool("Google"), "end", -1, [])).toBeNull();
});

test("a new entity replaces those that it overlaps", () => {
  expect(withEntity([tool("Docs"), tool("雨课堂")], tool("Google Docs"))).toEqual([
    tool("Google Docs"),
    tool("雨课堂"),
  ]);
});

test("typed words are found as text, as whole words, and where nothing is marked yet", () => {
  expect(findWords("C++ or c++", "C++", [{ start: 0, end: 3 }])).toEqual({ start: 7, end: 10 });
  expect(findWords("Train AI", "ai", [])).toEqual({ start: 6, end: 8 });
  expect(findWords("Train AI", "a.", [])).toBeNull();
});
