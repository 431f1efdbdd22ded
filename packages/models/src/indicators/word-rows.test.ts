import { expect, test } from "vitest";
import { wordRows } from "./word-rows";

const model = {
  sizes: { width: 2, classes: 2 },
  vocabulary: ["诚", "信", "rule"],
  parameters: { pieces: { shape: [3, 2], values: Float32Array.of(1, 0, 0, 2, 3, 4) } },
  votes: { grams: ["<rule>"], table: { shape: [2, 2], values: Float32Array.of(1, -1, 9, 9) }, rarity: { values: [3] } },
};

test("a word's row is its vector, votes and squared length, also once the memory of rows has filled up", () => {
  const { rowOf } = wordRows(model, 2);
  const expected = { rule: [3, 4, 3, -3, 9], 诚信: [Math.SQRT1_2, Math.SQRT2, 0, 0, 0], none: [0, 0, 0, 0, 0] };
  for (const word of ["rule", "诚信", "rule", "none", "诚信", "rule"]) {
    expect([...rowOf(word)]).toEqual(expected[word].map((value) => expect.closeTo(value, 5)));
  }
});
