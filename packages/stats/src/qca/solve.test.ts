import fc from "fast-check";
import { expect, test } from "vitest";
import { bruteIntermediate, bruteModels, everyString, within } from "./testing/brute-force";
import { analysed, inputOf, NAMES } from "./testing/inputs";

const spelled = (term, length) =>
  [...NAMES.slice(0, length)]
    .map((name) => term.literals.find(({ condition }) => condition === name))
    .map((literal) => (literal ? Number(literal.present) : "-"))
    .join("");
const spelledModels = (models, length) => models.map(({ terms }) => terms.map((term) => spelled(term, length)));
const asSet = (models) => models.map((terms) => terms.toSorted().join(" + ")).sort();

/** A crisp truth table with any mix of rows, in which no column is constant. */
const tables = (lengths) =>
  fc
    .constantFrom(...lengths)
    .chain((length) =>
      fc.record({
        states: fc
          .constantFrom("10?", "10", "110?", "10???", "11110")
          .chain((mix) => fc.array(fc.constantFrom(...mix), { minLength: 2 ** length, maxLength: 2 ** length })),
        expected: fc.string({ unit: fc.constantFrom(..."10-"), minLength: length, maxLength: length }),
      }),
    )
    .map(({ states, expected }) => {
      const configurations = everyString("01", expected.length);
      const having = (...wanted) => configurations.filter((_, at) => wanted.includes(states[at]));
      const rows = configurations.flatMap((row, at) => (states[at] === "?" ? [] : [[...row, states[at]].map(Number)]));
      const expectations = Object.fromEntries(
        [...expected].flatMap((state, at) =>
          state === "-" ? [] : [[NAMES[at], state === "1" ? "present" : "absent"]],
        ),
      );
      return { rows, expected, expectations, positives: having("1"), allowed: having("1", "?") };
    })
    .filter(({ rows }) => rows[0]?.every((value, at) => rows.some((row) => row[at] !== value)));

const limits = { models: 30 };

/** All of brute force's models, or as many as the limit allows and the word that there are more. */
function expectModels({ status, models }, length, expected) {
  const ours = asSet(spelledModels(models, length));
  expect(asSet(expected).filter((model) => ours.includes(model))).toEqual(ours);
  const isCut = expected.length > limits.models;
  expect([status, ours.length]).toEqual(isCut ? ["more-models", limits.models] : ["complete", expected.length]);
}

test("all three solutions are those of brute force, on up to five conditions", () => {
  const property = fc.property(tables([1, 2, 3, 4, 5, 5]), ({ rows, expected, expectations, positives, allowed }) => {
    const { length } = expected;
    const { complex, parsimonious, intermediate } = analysed(inputOf(rows, { expectations, limits }));
    expectModels(complex, length, bruteModels(positives, positives));
    expectModels(parsimonious, length, bruteModels(positives, allowed));
    if (complex.limit || parsimonious.limit) {
      expect(intermediate.status).not.toBe("complete");
      return;
    }

    const [long, short] = [complex, parsimonious].map(({ models }) => spelledModels(models, length));
    const theirs = bruteIntermediate(positives, long, short, expected);
    expectModels(intermediate, length, theirs);
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});

test("the irredundant models are those of brute force", () => {
  const property = fc.property(tables([3, 4]), ({ rows, expected, positives, allowed }) => {
    const { parsimonious } = analysed(inputOf(rows, { irredundant: true, limits }));
    expectModels(parsimonious, expected.length, bruteModels(positives, allowed, true));
  });
  fc.assert(property, { seed: 2, numRuns: 80 });
});

test("a condition is core if a parsimonious term that contains the path has it", () => {
  const property = fc.property(tables([3, 4]), ({ rows, expected: { length }, expectations }) => {
    const { parsimonious, intermediate } = analysed(inputOf(rows, { expectations }));
    for (const { terms, source } of intermediate.models) {
      const short = parsimonious.models[source.parsimonious].terms;
      for (const term of terms) {
        const around = short.filter((other) => within(spelled(term, length), spelled(other, length)));
        if (around.length === 0) {
          expect(term.core).not.toEqual([]);
          continue;
        }
        expect(new Set(term.core)).toEqual(
          new Set(around.flatMap(({ literals }) => literals.map((each) => each.condition))),
        );
      }
    }
  });
  fc.assert(property, { seed: 3, numRuns: 40 });
});

test("a path that straddles two parsimonious terms has its core conditions from both", () => {
  // A*B*D lies half in A*C and half in B*~C, and the other positive rows need those two.
  const positives = ["1111", "1101", "1010", "0100"];
  const negatives = ["1001", "1000", "0111", "0110", "0011", "0010", "0001", "0000"];
  const rows = [...positives.map((row) => `${row}1`), ...negatives.map((row) => `${row}0`)];
  const { parsimonious, intermediate } = analysed(inputOf(rows.map((row) => [...row].map(Number))));
  expect(asSet(spelledModels(parsimonious.models, 4))).toEqual(["-10- + 1-1-"]);
  expect(intermediate.models[0].terms.find(({ term }) => term === "A*B*D").core).toEqual(["A", "B"]);
});
