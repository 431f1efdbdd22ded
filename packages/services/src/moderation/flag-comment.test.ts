import { expect, test } from "vitest";
import { flagComment, indexNames } from "./flag-comment";

const NAMES = indexNames(["Zoë O'Example", "Sample, Alex", "张示例", "May", "Teacher 12"]);

test.each([
  ["Write to me: a.student@example.org", "contact"],
  ["Ring 020 7946 0000", "contact"],
  ["电话１３８００００００００", "contact"],
  ["加我微信 abc_123", "contact"],
  ["From 20260042", "number"],
  ["See https://example.org/x", "link"],
  ["Answers are on notes.example.org", "link"],
  ["zoë o’example was late", "name"],
  ["Alex Sample explains it better", "name"],
  ["还是张 示例讲得好", "name"],
  ["Teacher 12 was late", "name"],
  ["I'm the only woman in this class", "self"],
  ["作为本班的班长，我想说", "self"],
  ["What an IDIOT", "abuse"],
  ["这课就是垃圾", "abuse"],
  ["Some days I want to die", "safety"],
  ["He keeps touching me", "safety"],
  ["老师经常体罚学\u200b生", "safety"],
])("“%s” is flagged as %s", (text, flag) => {
  expect(flagComment(text, NAMES)).toContain(flag);
});

test.each([
  "The class assessment in May was too hard, and the slides were boring.",
  "Chapters 10-12 took 45 minutes in 2026.Common mistakes were explained.",
  "Teacher 123 is not on the roster.",
  "王老师讲得很清楚，微信群里回复也快。",
  "垃圾分类那节课很有意思。",
  "有点紧张，示例太少。",
])("“%s” is not flagged", (text) => {
  expect(flagComment(text, NAMES)).toEqual([]);
});
