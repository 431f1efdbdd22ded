import { expect, test } from "vitest";
import { findMentions } from "./find-mentions";

test("a course is one course with or without its title marks, as it is in a document", () => {
  const keyOf = (text) => findMentions(text, [{ start: 0, end: text.length, type: "COURSE" }])[0].key;
  expect(["《高等数学》", "高等 数学", "“Auto ＣＡＤ”"].map(keyOf)).toEqual(["高等数学", "高等数学", "autocad"]);
});
