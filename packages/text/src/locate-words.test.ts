import fc from "fast-check";
import { expect, test } from "vitest";
import { locateWords } from "./locate-words";

const quoted = (text) => locateWords(text).map(({ word, start, end }) => [word, text.slice(start, end)]);

test("offsets point into the text as given, though folding changes its length", () => {
  expect(quoted("……😀ﬁne Cafe\u0301’s ＰＬＣ，民族团结")).toEqual([
    ["fine", "ﬁne"],
    ["café", "Cafe\u0301"],
    ["plc", "ＰＬＣ"],
    ["民族团结", "民族团结"],
  ]);
});

test("every word is found again at its offsets", () => {
  const unit = fc.constantFrom(..."诚信守法𠮷ＡİﬁaZ9 ，…'s😀\u0301");
  fc.assert(
    fc.property(fc.string({ unit }), (text) => {
      for (const [word, found] of quoted(text)) expect(found.normalize("NFKC").toLowerCase()).toContain(word);
    }),
    { seed: 1, numRuns: 300 },
  );
});
