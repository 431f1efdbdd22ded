import { NOT_APPLICABLE } from "@teachline/domain/form/form";
import fc from "fast-check";
import { expect, test } from "vitest";
import { conceal, headcount, poolSmallClasses } from "./disclosure";

const scale = { min: 0, max: 4, labels: [] };
const rating = (id) => ({ id, type: "rating", text: {}, scale, notApplicable: true });
const group = (id) => ({ id, type: "single", text: {}, group: true, options: [] });
const FORM = { sections: [{ items: [rating("a"), rating("b"), group("year"), group("mode")] }] };

const times = (count, answers, form = 1, cohort = "A") =>
  Array.from({ length: count }, () => ({ form, cohort, answers }));
const countOf = (responses, id, answer) => responses.filter((answers) => answers[id] === answer).length;

test("small classes pool, and a pool under five is withheld", () => {
  const [large, three, two] = [times(5, {}, 1, "A"), times(3, {}, 2, "B"), times(2, {}, 3, "C")];
  expect(poolSmallClasses([large, three, two])).toEqual({ shown: [large, [...three, ...two]], withheld: [] });
  expect(poolSmallClasses([large, three])).toEqual({ shown: [large], withheld: three });
});

test("three students who rate two courses of one teacher are three students", () => {
  const forms = [times(3, {}, 1, "A"), times(3, {}, 2, "A")];
  expect(headcount(forms.flat())).toBe(3);
  expect(poolSmallClasses(forms).shown).toEqual([]);
});

test("an item that four rated is erased, however many found it not applicable", () => {
  const shown = conceal(FORM, [...times(4, { a: 1, b: 2 }), ...times(6, { a: 3, b: NOT_APPLICABLE })]);
  expect(shown).toEqual([...Array(4).fill({ a: 1 }), ...Array(6).fill({ a: 3 })]);
});

test("a group is hidden too when the total less the shown groups would be under five", () => {
  const shown = conceal(FORM, [
    ...times(9, { a: 4, year: "1" }),
    ...times(6, { a: 2, year: "2" }),
    ...times(2, { a: 0, year: "3" }),
  ]);
  expect(["1", "2", "3"].map((year) => countOf(shown, "year", year))).toEqual([9, 0, 0]);
});

test("groups of two questions cannot be subtracted from each other", () => {
  const shown = conceal(FORM, [
    ...times(5, { a: 4, year: "1", mode: "day" }),
    ...times(1, { a: 0, year: "1", mode: "evening" }),
    ...times(7, { a: 2, year: "2", mode: "evening" }),
  ]);
  expect([countOf(shown, "year", "1"), countOf(shown, "mode", "day"), countOf(shown, "mode", "evening")]).toEqual([
    6, 0, 7,
  ]);
});

test("whoever answers what, everyone who rated shares their labels with four others, and every rated item has five ratings", () => {
  const answer = fc.constantFrom(0, 2, 4, NOT_APPLICABLE);
  const answers = fc.record(
    { a: answer, b: answer, year: fc.constantFrom("1", "1", "2", "3"), mode: fc.constantFrom("x", "y") },
    { requiredKeys: ["a"] },
  );
  let labelled = 0;
  fc.assert(
    fc.property(fc.array(answers, { minLength: 5, maxLength: 90, size: "max" }), (given) => {
      const shown = conceal(
        FORM,
        given.map((one) => ({ form: 1, cohort: "A", answers: one })),
      );
      const rated = shown.filter(({ a, b }) => typeof a === "number" || typeof b === "number");
      for (const { year, mode } of rated) {
        expect(rated.filter((other) => other.year === year && other.mode === mode).length).toBeGreaterThanOrEqual(5);
      }
      for (const id of ["a", "b"])
        expect([1, 2, 3, 4]).not.toContain(shown.filter((one) => typeof one[id] === "number").length);
      expect(shown.filter((one) => !rated.includes(one) && (one.year || one.mode))).toEqual([]);
      labelled += rated.filter(({ year, mode }) => year && mode).length;
    }),
    { seed: 3, numRuns: 150 },
  );
  expect(labelled).toBeGreaterThan(100);
});
