import fc from "fast-check";
import { expect, test } from "vitest";
import { tokenizerOver } from "../../encoder/tokenizer";
import { passagesOf, windowsOf } from "./cut-text";
import { wordFeatures } from "./word-features";

const { tokenize } = tokenizerOver(["[UNK]"]);

function passages(text, size) {
  const tokens = tokenize(text);
  return passagesOf(text, tokens, size).map(({ from, to }) => text.slice(tokens.starts[from], tokens.ends[to - 1]));
}

test("a line stays whole if it fits, and is otherwise cut only at stops that no name contains", () => {
  const text = "We met Prof. Li in St. Louis today. It rained.\r\n很好。不错";
  expect(passages(text, 20)).toEqual(["We met Prof. Li in St. Louis today. It rained.", "很好。不错"]);
  expect(passages(text, 4)).toEqual(["We met Prof. Li in St. Louis today.", "It rained.", "很好。", "不错"]);
});

test("the windows' cores tile a passage, each with its context", () => {
  const property = fc.property(fc.integer({ min: 1, max: 900 }), fc.integer({ min: 1, max: 200 }), (length, size) => {
    let covered = 5;
    for (const { from, to, core } of windowsOf({ from: 5, to: 5 + length }, size)) {
      expect(core.from).toBe(covered);
      expect(to - from).toBeLessThanOrEqual(size);
      expect([from, to]).toEqual([Math.max(5, core.from - (size >> 3)), Math.min(5 + length, core.to + (size >> 3))]);
      covered = core.to;
    }
    expect(covered).toBe(5 + length);
  });
  fc.assert(property, { seed: 1 });
});

test("word features give each token's place in its word, and tell kinds of word apart", () => {
  const text = "😀𠮷，北京的图书馆Leeds ran";
  const tokens = tokenize(text);
  const features = [...wordFeatures(text, tokens, new Uint8Array(tokens.ids.length))];
  expect(features.map((feature) => "BIES"[feature % 4]).join("")).toBe("SSSBESBIESS");
  expect(new Set([3, 5, 6, 9, 10].map((at) => features[at] >> 2)).size).toBe(5);
});
