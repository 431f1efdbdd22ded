import fc from "fast-check";
import { expect, test } from "vitest";
import { answeredForms, choice, formOf, rating, say } from "../testing/forms";
import { checkAnswers, shownItems } from "./check-answers";
import { itemsOf, MAX_TEXT_LENGTH, NOT_APPLICABLE, textIn } from "./form";

const SEEDED = { seed: 7, numRuns: 200 };

test("an item is shown exactly when every condition up its chain is met", () => {
  let hiddenByChain = 0;
  fc.assert(
    fc.property(answeredForms, ({ form, answers }) => {
      const items = itemsOf(form);
      const met = ({ showIf }) => showIf.anyOf.some((value) => [answers[showIf.item]].flat().includes(value));
      const visible = (item) => !item.showIf || (met(item) && visible(items.find(({ id }) => id === item.showIf.item)));
      hiddenByChain += items.filter((item) => !visible(item) && met(item)).length;
      expect(shownItems(form, answers)).toEqual(items.filter(visible));
    }),
    SEEDED,
  );
  expect(hiddenByChain).toBeGreaterThan(10);
});

test("valid answers pass, lose only what was hidden, and pass again unchanged", () => {
  fc.assert(
    fc.property(answeredForms, ({ form, answers }) => {
      const checked = checkAnswers(form, answers);
      const shown = shownItems(form, answers).filter(({ id }) => id in answers);
      const sorted = (answer) => (Array.isArray(answer) ? answer.toSorted() : answer);
      expect(checked).toEqual(Object.fromEntries(shown.map(({ id }) => [id, sorted(answers[id])])));
      expect(checkAnswers(form, checked)).toEqual(checked);
    }),
    SEEDED,
  );
});

test("any value at all is either refused with a reason or stored as a number, text or ids", () => {
  fc.assert(
    fc.property(answeredForms, fc.nat(), fc.jsonValue(), ({ form, answers }, at, value) => {
      const { id } = itemsOf(form)[at % itemsOf(form).length];
      let stored: unknown;
      try {
        stored = checkAnswers(form, { ...answers, [id]: value })[id];
      } catch (error) {
        expect(error).toMatchObject({ name: "Refusal", kind: "invalid" });
      }
      if (Array.isArray(stored)) expect(["a", "b", "c"]).toEqual(expect.arrayContaining(stored));
      else expect(["number", "string", "undefined"]).toContain(typeof stored);
    }),
    SEEDED,
  );
});

const number = { id: "q", type: "number", text: say("q"), min: 0, max: 10, whole: true };
const comment = { id: "q", type: "text", text: say("q") };

test.each([
  [rating("q"), 5, "from 0 to 4"],
  [rating("q"), -1, "from 0 to 4"],
  [rating("q"), 2.5, "from 0 to 4"],
  [rating("q"), "3", "from 0 to 4"],
  [rating("q"), NOT_APPLICABLE, "from 0 to 4"],
  [choice("q"), "z", "Choose from"],
  [choice("q"), ["a"], "Choose from"],
  [choice("q", { type: "multiple" }), "a", "Choose from"],
  [choice("q", { type: "multiple" }), ["a", "a"], "Choose from"],
  [choice("q", { type: "multiple", required: true }), [], "needs an answer"],
  [number, 11, "at most 10"],
  [number, -1, "at least 0"],
  [number, 1.5, "whole number"],
  [number, Number.NaN, "Enter a number"],
  [comment, "x".repeat(MAX_TEXT_LENGTH + 1), "at most 2000"],
  [comment, "  ", "at least one item"],
])("a wrong answer is refused, and says why (%#)", (item, answer, reason) => {
  expect(() => checkAnswers(formOf(item), { q: answer })).toThrow(reason);
});

test("an answer to an item that the form lacks is refused", () => {
  expect(() => checkAnswers(formOf(rating("q")), JSON.parse('{"q":1,"__proto__":1}'))).toThrow("no item “__proto__”");
});

test("a required item is required only while it is shown", () => {
  const form = formOf(choice("used"), rating("how", { required: true, showIf: { item: "used", anyOf: ["a"] } }));
  expect(checkAnswers(form, { used: "b" })).toEqual({ used: "b" });
  expect(() => checkAnswers(form, { used: "a" })).toThrow("“how”: This needs an answer.");
});

test("equal answers are stored alike, and as something that PostgreSQL can hold", () => {
  expect(checkAnswers(formOf(rating("q")), { q: -0 }).q).toBe(0);
  expect(checkAnswers(formOf(comment), { q: " a\0b\ud800 😀 " }).q).toBe("a\ufffdb\ufffd 😀");
});

test("wording falls back on another variety of its language, and then on the first", () => {
  const text = { fr: "Oui", "zh-Hant": "對", en: "" };
  expect(["zh", "en", "fr-CA"].map((language) => textIn(text, language))).toEqual(["對", "Oui", "Oui"]);
});
