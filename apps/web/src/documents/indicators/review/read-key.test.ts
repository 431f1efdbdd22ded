import { expect, test } from "vitest";
import { readKey } from "./read-key";

test("a digit takes a suggestion, unless a group's letter came before it", () => {
  expect(readKey("2", null)).toEqual({ kind: "suggestion", index: 1 });
  expect(readKey("c", null)).toEqual({ kind: "group", group: "C" });
  expect(readKey("2", "C")).toEqual({ kind: "label", label: "C2" });
});

test("a slip in the middle of a code labels nothing", () => {
  for (const key of ["5", "0", "Enter", "Escape"]) expect(readKey(key, "C")).toEqual({ kind: "group", group: null });
  expect(readKey("Tab", "C")).toBeNull();
});
