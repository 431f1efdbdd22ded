import fc from "fast-check";
import { expect, test } from "vitest";
import { answeredForms, choice, formOf, rating, scale } from "../testing/forms";
import { checkAnswers } from "./check-answers";
import { itemsOf, NOT_APPLICABLE } from "./form";
import { isRight, keywordRatings, withoutKey } from "./score-answers";

const tagged = (weight) => [{ keyword: "screencasting", weight }];

test("a keyword's place on its scale is the weighted mean of its items' places on theirs", () => {
  fc.assert(
    fc.property(answeredForms, ({ form, answers: given }) => {
      const answers = checkAnswers(form, given);
      const rated = itemsOf(form).filter(({ id, type }) => type === "rating" && Number.isFinite(answers[id]));
      const parts = rated.flatMap(({ id, scale: { min, max }, reverse, tags }) =>
        tags.map((tag) => ({ ...tag, share: (reverse ? max - answers[id] : answers[id] - min) / (max - min) })),
      );
      const ratings = keywordRatings(form, answers);
      expect(ratings.map(({ target }) => target)).toEqual([...new Set(parts.map(({ keyword }) => keyword))]);
      for (const { target, score, min, max } of ratings) {
        const sum = (of) => parts.reduce((total, part) => total + (part.keyword === target ? of(part) : 0), 0);
        expect((score - min) / (max - min)).toBeCloseTo(
          sum((part) => part.weight * part.share) / sum((part) => part.weight),
          5,
        );
        expect(score >= min && score <= max).toBe(true);
      }
    }),
    { seed: 11, numRuns: 300 },
  );
});

test("items on one scale keep it, a reversed one is turned over, and “not applicable” counts for nothing", () => {
  const form = formOf(
    rating("a", { tags: tagged(3) }),
    rating("b", { reverse: true }),
    rating("c", { notApplicable: true }),
  );
  expect(keywordRatings(form, { a: 4, b: 3, c: NOT_APPLICABLE })).toEqual([
    { target: "screencasting", score: 3.25, min: 0, max: 4 },
  ]);
  expect(keywordRatings(form, { c: NOT_APPLICABLE })).toEqual([]);
});

test("items on different scales meet on 0 to 100", () => {
  const form = formOf(rating("a"), rating("b", { scale: scale(1, 3) }));
  expect(keywordRatings(form, { a: 1, b: 3 })).toEqual([{ target: "screencasting", score: 62.5, min: 0, max: 100 }]);
});

test("a quiz question is right only with exactly its right options", () => {
  const item = choice("q", { type: "multiple", correct: ["a", "c"] });
  expect([["c", "a"], ["a"], ["a", "b"], ["a", "b", "c"], undefined].map((answer) => isRight(item, answer))).toEqual([
    true,
    false,
    false,
    false,
    false,
  ]);
});

test("a form without its key sends no trace of it, and the original keeps it", () => {
  const form = formOf(choice("q", { correct: ["b"] }));
  expect(JSON.stringify(withoutKey(form))).toBe(JSON.stringify(formOf(choice("q"))));
  expect(itemsOf(form)[0].correct).toEqual(["b"]);
});
