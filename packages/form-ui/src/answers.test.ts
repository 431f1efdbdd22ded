import { expect, test } from "vitest";
import { hasProblems, readNumber, shownAnswers, shownSections } from "./answers";

const options = ["yes", "no"].map((id) => ({ id, text: { en: id } }));
const why = { id: "why", type: "text", required: true, showIf: { item: "late", anyOf: ["yes"] } };
const FORM = {
  sections: [
    { id: "first", items: [{ id: "late", type: "single", options }] },
    { id: "second", items: [why] },
  ],
};

test("a section that skip logic empties is not shown, holds nothing up, and its answers are not sent", () => {
  expect(shownSections(FORM, { late: "yes" })).toHaveLength(2);
  expect(hasProblems(FORM, { late: "yes", why: " " })).toBe(true);
  expect(shownSections(FORM, { late: "no" })).toHaveLength(1);
  expect(hasProblems(FORM, { late: "no" })).toBe(false);
  expect(shownAnswers(FORM, { late: "no", why: "The bus" })).toEqual({ late: "no" });
});

test("a typed number is read in any width, and anything else stays text", () => {
  expect(["１２。５", " -3 ", "0", "1.", ""].map(readNumber)).toEqual([12.5, -3, 0, 1, undefined]);
  for (const typed of ["-", "1,5", "1e3", "0x10", "Infinity"]) expect(readNumber(typed)).toBe(typed);
});
