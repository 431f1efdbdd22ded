import fc from "fast-check";
import { expect, test } from "vitest";
import { choice, formOf, rating, say, scale, validForms } from "../testing/forms";
import { checkForm } from "./check-form";
import { countItemsOn } from "./count-items";
import { NOT_APPLICABLE } from "./form";
import { describeProblem, placedItems } from "./form-problem";
import { formSchema } from "./form-schema";
import { tidyTexts, untranslated } from "./form-texts";

const SEEDED = { seed: 3, numRuns: 200 };
const said = (form, kind = "self") => checkForm(form, kind).map((problem) => describeProblem(problem).en);
const tag = (keyword, weight = 1) => ({ keyword, weight });
const question = (more) => choice("q", { correct: ["a"], tags: [tag("screencasting")], ...more });

test("a valid form has the schema's shape and no problems, and tidying changes nothing in it", () => {
  fc.assert(
    fc.property(validForms, (form) => {
      expect(formSchema.parse(form)).toEqual(form);
      expect(checkForm(form, "self")).toEqual([]);
      expect(tidyTexts(form)).toEqual(form);
    }),
    SEEDED,
  );
});

test("a fault put into any item is reported at that item alone, in both languages", () => {
  const faults = fc.constantFrom(
    () => ({ text: { "zh-Hant": "問" } }),
    () => ({ hint: { en: "Hint", fr: "Indice" } }),
    ({ id }) => ({ showIf: { item: id, anyOf: [0] } }),
    () => ({ showIf: { item: "q0", anyOf: [99] } }),
  );
  fc.assert(
    fc.property(validForms, fc.nat(), faults, (valid, at, fault) => {
      const form = structuredClone(valid);
      const { item, place } = placedItems(form)[at % placedItems(form).length];
      Object.assign(item, fault(item));
      expect(checkForm(form, "self")).toEqual([
        { place, text: { en: expect.any(String), zh: expect.stringMatching(/\p{Script=Han}/u) } },
      ]);
    }),
    SEEDED,
  );
});

test.each([
  ["self", rating("first"), "“first” is used twice"],
  ["self", rating("__proto__"), "“__proto__” is reserved"],
  ["self", rating("constructor"), "“constructor” is reserved"],
  ["self", rating("a b"), "must be up to 64"],
  ["self", choice("q", { options: ["a", NOT_APPLICABLE].map((id) => ({ id, text: say(id) })) }), "“n/a” is reserved"],
  ["self", choice("q", { options: [{ id: "a", text: say("a") }] }), "2 to 30 options"],
  ["self", rating("q", { text: say(" ") }), "The question is empty"],
  ["self", rating("q", { text: say("x".repeat(2001)) }), "longer than 2000"],
  ["self", rating("q", { scale: scale(1, 1) }), "2 to 11 points"],
  ["self", rating("q", { scale: { ...scale(0, 4), max: 5 } }), "needs 6 labels, not 5"],
  ["self", rating("q", { descriptors: [say("One")] }), "needs 5 descriptors, not 1"],
  ["self", rating("q", { tags: [tag("juggling")] }), "“juggling” is not a keyword"],
  ["self", rating("q", { tags: [tag("screencasting", 0)] }), "not 0"],
  ["self", rating("q", { tags: [tag("screencasting"), tag("screencasting")] }), "is there twice"],
  ["self", rating("q", { weight: -1 }), "not -1"],
  ["self", rating("q", { showIf: { item: "later", anyOf: [1] } }), "comes before it"],
  ["self", rating("q", { showIf: { item: "first", anyOf: [] } }), "Choose the answers"],
  ["self", rating("q", { showIf: { item: "first", anyOf: ["1"] } }), "does not offer"],
  ["self", rating("q", { showIf: { item: "first", anyOf: [NOT_APPLICABLE] } }), "does not offer"],
  ["self", { id: "q", type: "number", text: say("q"), min: 0.2, max: 0.8, whole: true }, "No answer fits"],
  ["self", choice("q", { group: true }), "can group students"],
  ["self", choice("q", { tags: [tag("screencasting")] }), "only ratings take keywords"],
  ["feedback", choice("q", { correct: ["a"] }), "Only a quiz"],
  ["feedback", rating("q", { scale: scale(1, 5) }), "rated from 0 to 4"],
  ["feedback", choice("q", { type: "multiple", group: true }), "can group students"],
  ["feedback", choice("q", { group: true, required: true }), "free not to say"],
])("in a %s form, a faulty item is named with its fault (%#)", (kind, item, fault) => {
  expect(said(formOf(rating("first"), item, rating("later")), kind)).toEqual([
    expect.stringMatching(`^Item 1.2: .*${fault}`),
  ]);
});

test.each([
  ["quiz", formOf(question({ correct: undefined })), "Mark the right answer"],
  ["quiz", formOf(question({ correct: ["z"] })), "among the options"],
  ["quiz", formOf(question({ correct: ["a", "b"] })), "one right answer"],
  ["quiz", formOf(question({ tags: [] })), "Add the keyword"],
  ["quiz", formOf(question(), rating("r")), "only single and multiple"],
  ["quiz", formOf(question(), question({ id: "next", showIf: { item: "q", anyOf: ["a"] } })), "always shows"],
  ["interview", formOf(rating("r")), "only text"],
  ["feedback", formOf(choice("q")), "at least one rating"],
  [
    "feedback",
    formOf(choice("g", { group: true }), rating("r", { showIf: { item: "g", anyOf: ["a"] } })),
    "small group",
  ],
  ["observation", formOf(rating("r", { tags: [] })), "needs a keyword"],
  ["review", formOf(choice("q")), "needs a keyword"],
  ["self", { ...formOf(rating("r")), languages: ["en", "zh_CN"] }, "not a language tag"],
  ["self", { ...formOf(rating("r")), languages: ["en", "zh-cn"] }, "as “zh-CN”"],
  ["self", { ...formOf(rating("r")), languages: ["en", "en"] }, "listed twice"],
  ["self", formOf(...Array.from({ length: 201 }, (_, at) => rating(`q${at}`))), "at most 200 items"],
  [
    "self",
    formOf(...Array.from({ length: 100 }, (_, at) => rating(`q${at}`, { text: say("问".repeat(2000)) }))),
    "larger than 500 KB",
  ],
  ["interview", formOf(), "Section 1: Add an item"],
])("a %s form as a whole is held to its rules (%#)", (kind, form, fault) => {
  expect(said(form, kind)).toEqual([expect.stringContaining(fault)]);
});

test("every problem is listed, in reading order", () => {
  const form = { ...formOf(rating("a", { weight: 0 }), rating("a")), title: {} };
  expect(said(form)).toEqual([
    "The title is empty.",
    "Item 1.1: A weight is from 0.01 to 100, not 0.",
    "Item 1.2: The id “a” is used twice.",
  ]);
});

test("an item may be tagged with a dimension, and counts towards it", () => {
  const form = formOf(
    rating("a", { tags: [tag("tool-use")] }),
    rating("b"),
    rating("c", { tags: [tag("slide-design")] }),
  );
  expect(said(form)).toEqual([]);
  expect(countItemsOn(form, { id: "tool-use", weights: { screencasting: 1 } })).toBe(2);
});

test("a missing translation is counted and is no problem, and tidying puts the first language first", () => {
  const form = {
    ...formOf({ id: "q", type: "text", text: { fr: "Quoi ", zh: " ", en: "What" }, hint: { en: "" } }),
    languages: ["en", "zh", "fr"],
  };
  expect(said(form, "interview")).toEqual([]);
  expect(form.languages.map((language) => untranslated(form, language).length)).toEqual([0, 3, 2]);
  expect(JSON.stringify(tidyTexts(form).sections[0].items)).toBe(
    '[{"id":"q","type":"text","text":{"en":"What","fr":"Quoi"}}]',
  );
});
