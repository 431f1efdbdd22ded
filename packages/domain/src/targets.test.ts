import { expect, test } from "vitest";
import { DIMENSIONS } from "./frameworks";
import { KEYWORDS } from "./keywords";
import { findTarget, targetName } from "./targets";

test("every id and name finds its own target, so none collide", () => {
  for (const { id, name } of [...KEYWORDS, ...DIMENSIONS]) {
    expect([id, name.en, name.zh].map(findTarget)).toEqual([id, id, id]);
    expect(targetName(id)).toEqual(name);
  }
});

test.each(["Tool Use", " TOOL_USE ", "ｔｏｏｌ－ｕｓｅ", "工具　使用"])("%j is read as tool-use", (text) => {
  expect(findTarget(text)).toBe("tool-use");
});

test("a spreadsheet's curly apostrophe makes no difference", () => {
  expect(findTarget("Learners’ digital competence")).toBe("learners-digital-competence");
});

test.each(["", "-", "tool", "tool-use-2", "constructor"])("%j names nothing", (text) => {
  expect(findTarget(text)).toBeUndefined();
});

test("an id from outside the catalogue is shown as it is", () => {
  expect(targetName("welding")).toEqual({ en: "welding", zh: "welding" });
});
