/** A word as it is looked up. Character i of `characters` stands for `starts[i]` to `ends[i]` of the original text. */
export type Word = { characters: string[]; starts: number[]; ends: number[] };

/** The CJK ideographs, each of which BERT reads as a word, and what it counts as punctuation. */
const IDEOGRAPH = "\\u3400-\\u4dbf\\u4e00-\\u9fff\\uf900-\\ufaff\\u{20000}-\\u{323af}";
const PUNCTUATION = "\\p{P}!-/:-@\\[-`{-~";
/** BERT would let an emoji turn the word that it touches into [UNK], so here emoji stand alone too. */
const STANDS_ALONE = new RegExp(`[${IDEOGRAPH}${PUNCTUATION}\\p{Extended_Pictographic}\\p{Emoji_Presentation}]`, "u");
const SPACE = /[\t\n\r\p{Z}]/u;
const BREAKING_CONTROL = /[\v\f\u0085]/;
/** Controls, invisible marks, private use and halves of a surrogate pair. */
const IGNORED = /[\p{Cc}\p{Cf}\p{Co}\p{Cs}\p{Variation_Selector}\ufffd]/u;
const FULL_WIDTH_ALPHANUMERIC = /[０-９Ａ-Ｚａ-ｚ]/;
const PLAIN_FORMS: [RegExp, string][] = [
  [/[‘’‚‛`]/, "'"],
  [/[“”„‟]/, '"'],
  [/[‐‑‒–—―−]/, "-"],
  [/[…⋯]/, "."],
];

/** The plain form of a character. Chinese punctuation is kept where the vocabulary has it, as BERT was trained on it. */
function fold(character: string, isKnown: (piece: string) => boolean): string {
  if (isKnown(character) && !FULL_WIDTH_ALPHANUMERIC.test(character)) return character;
  const plain = PLAIN_FORMS.find(([forms]) => forms.test(character))?.[1] ?? character.normalize("NFKC");
  return [...plain].length === 1 ? plain : character;
}

/** Splits at spaces, and around punctuation, ideographs and emoji. */
export function splitWords(text: string, isKnown: (piece: string) => boolean = () => true): Word[] {
  const words: Word[] = [];
  let open: Word | undefined;
  let end = 0;
  for (const original of text) {
    const start = end;
    end += original.length;
    if (SPACE.test(original) || BREAKING_CONTROL.test(original)) open = undefined;
    else if (!IGNORED.test(original)) {
      const character = fold(original, isKnown);
      const standsAlone = STANDS_ALONE.test(character);
      if (standsAlone || !open) {
        open = { characters: [], starts: [], ends: [] };
        words.push(open);
      }
      open.characters.push(character);
      open.starts.push(start);
      open.ends.push(end);
      if (standsAlone) open = undefined;
    }
  }
  return words;
}
