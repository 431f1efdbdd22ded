import fc from "fast-check";
import { expect, test } from "vitest";
import { createTokenizer, tokenizerOver } from "./tokenizer";

const VOCABULARY = `[UNK] [SEP] [ ] SEP 王 老 师 𠮷 ， , " - a b 1 ##a ##b ##1 Mood ##le ##l teach ##ing`.split(" ");
const tokenizer = tokenizerOver(VOCABULARY);

function piecesOf(text: string, { tokenize, vocabulary } = tokenizer) {
  const { ids, starts, ends } = tokenize(text);
  return Array.from(ids, (id, index) => `${vocabulary[id]}=${text.slice(starts[index], ends[index])}`).join(" ");
}

test.each([
  ["the longest pieces", "王老师Moodle,teaching", "王=王 老=老 师=师 Mood=Mood ##le=le ,=, teach=teach ##ing=ing"],
  ["a word that pieces do not cover", "Moodlex a", "[UNK]=Moodlex a=a"],
  ["a word known only in lower case", "TEACHing", "teach=TEACH ##ing=ing"],
  ["emoji and rare ideographs", "a😀𠮷❤️b", "a=a [UNK]=😀 𠮷=𠮷 [UNK]=❤ b=b"],
  ["full-width forms", "ａｂ１\u3000，", "a=ａ ##b=ｂ ##1=１ ，=，"],
  ["curly quotes and dashes", "“a”—b", '"=“ a=a "=” -=— b=b'],
  ["line ends", "a\r\nb\r\n", "a=a b=b"],
  ["lone surrogates and invisible marks", "\ud83da \udc00 tea\u00adch", "a=a teach=tea\u00adch"],
  ["the name of a special token", "[SEP]", "[=[ SEP=SEP ]=]"],
  ["empty text", "", ""],
])("tokens point into the original text: %s", (_, text, expected) => {
  expect(piecesOf(text)).toBe(expected);
});

test("tokens are in order, cover everything visible, and spell what they point at", () => {
  const unit = fc.constantFrom(..."ab1ａ１王𠮷😀，,é \r\n\u200b", "\ud83d", "Mood", "le");
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 40 }), (text) => {
      const visible = (part: string) => part.replace(/[\s\u200b\p{Cs}]/gu, "");
      const { ids, starts, ends } = tokenizer.tokenize(text);
      const parts = Array.from(ids, (_, index) => visible(text.slice(starts[index], ends[index])));
      expect(parts.join("")).toBe(visible(text));
      for (const [index, id] of ids.entries()) {
        expect(starts[index]).toBeGreaterThanOrEqual(ends[index - 1] ?? 0);
        if (id > 0) expect(parts[index]?.normalize("NFKC")).toBe(VOCABULARY[id]?.replace("##", "").normalize("NFKC"));
      }
    }),
    { seed: 1, numRuns: 200 },
  );
});

test("a tokenizer.json gives its own ids, unless it is uncased", () => {
  const model = { vocab: { b: 2, "[UNK]": 0, a: 1 } };
  expect([...createTokenizer(JSON.stringify({ model })).tokenize("a b c").ids]).toEqual([1, 2, 0]);
  expect(() => createTokenizer(JSON.stringify({ model, normalizer: { lowercase: true } }))).toThrow(/uncased/);
});
