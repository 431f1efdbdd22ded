import { expect, test, vi } from "vitest";
import { fit } from "../learning/fit";
import { holdOut } from "../learning/hold-out";
import { evaluateClassifier } from "./evaluate-classifier";
import { readModel } from "./model";
import { TINY_RECIPE } from "./testing/tiny-classifier";
import { VALIDATION_SHARE } from "./train-classifier";

vi.mock("../learning/fit", { spy: true });

// Every word of a row is that row's alone, so any word of a variant tells where it came from.
const rowsOf = (part, count) =>
  Array.from({ length: count }, (_, row) => ({
    text: [..."aabbc"].map((letter) => `${part}${row}${letter}`).join(", "),
    label: row % 5 === 0 ? "rare" : "common",
  }));
const wordsOf = (rows) => new Set(rows.flatMap(({ text }) => text.toLowerCase().match(/\w+/g)));
const [train, valid, unseen] = [rowsOf("t", 60), rowsOf("v", 10), rowsOf("x", 10)];

test.each([
  ["held out of the training rows", { train: [...train, ...train.map((row) => ({ ...row, text: `${row.text}!` }))] }],
  ["given apart, and repeated among the training rows", { train: [...train, ...valid], valid }],
])("no augmented row derives from a test row, or from a validation row %s", async (_, split) => {
  const held = split.valid ?? holdOut(split.train, VALIDATION_SHARE).held;
  const forbidden = wordsOf([...held, ...unseen]);
  const { weights } = await evaluateClassifier({
    ...{ ...split, test: unseen, seed: 1, recipe: { ...TINY_RECIPE, epochs: 1, maxCopies: 3 } },
    // Every other way in is offered the held-out text too.
    ...{
      lessons: held,
      unlabelled: held.map(({ text }) => text),
      thesaurus: [[...wordsOf([...train, ...valid, ...unseen])]],
    },
  });

  const { examples } = vi.mocked(fit).mock.lastCall[0];
  const dealt = [0, 1, 2].flatMap((epoch) => examples(epoch)).map(({ words }) => words.map(({ word }) => word));
  const originals = new Set(train.map(({ text }) => text));
  const variants = dealt.filter((words) => !originals.has(words.join(", ")));
  expect(held.length).toBeGreaterThanOrEqual(10);
  expect(variants.length).toBeGreaterThan(60);
  expect(variants.some((words) => new Set(words.map((word) => word.slice(0, -1))).size > 1)).toBe(true);
  expect(dealt.flat().filter((word) => forbidden.has(word))).toEqual([]);
  const { vocabulary, votes } = readModel(weights);
  const voters = votes.grams.flatMap((gram) => /^<(.*)>$/.exec(gram)?.[1] ?? []);
  expect([...vocabulary, ...voters].filter((word) => forbidden.has(word))).toEqual([]);
});

test("most texts held out of a set are held out of a larger one, and no label is held out whole", () => {
  const rows = rowsOf("t", 300);
  const [few, many] = [holdOut(rows.slice(0, 200), 0.2).held, holdOut(rows, 0.2).held];
  expect(few.filter((row) => many.includes(row)).length).toBeGreaterThan(0.75 * few.length);
  expect(
    holdOut(
      rows.map((row) => ({ ...row, label: row.text })),
      0.2,
    ).held,
  ).toEqual([]);
});
