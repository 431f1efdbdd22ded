import { cutChinese } from "./cut-chinese";

const RUN = /[\p{L}\p{M}\p{N}]+/gu;
const HAN = /\p{Script=Han}/u;
const CONTRACTION = /\b[a-z]{2,6}n['’]t\b|(?<=[a-zà-ÿ])['’](?:s|d|m|ll|re|ve)\b/g;
/** Only with one of these can normalising shorten a text: marks, Hangul letters, half-width kana and surrogates. */
const MAY_SHRINK = /[\p{M}\u1100-\u11ff\u3131-\u318e\uff66-\uffdc\u{10000}-\u{10ffff}]/u;
const CHARACTER = /\P{M}\p{M}*|\p{M}+/gu;

/** `word` is normalised and in lower case. `start` and `end` are UTF-16 offsets into the text as it was given. */
export type LocatedWord = { word: string; start: number; end: number };

/** Every word of a text in order, without punctuation. Only Chinese text loads Jieba. */
export function locateWords(text: string): LocatedWord[] {
  const { folded, origins } = fold(text);
  const located: LocatedWord[] = [];
  for (const { 0: run, index } of folded.replace(CONTRACTION, (found) => " ".repeat(found.length)).matchAll(RUN)) {
    let start = index;
    for (const word of hasChinese(run) ? cutChinese(run) : [run]) {
      const end = start + word.length;
      located.push({ word, start: origins?.[start]?.start ?? start, end: origins?.[end - 1]?.end ?? end });
      start = end;
    }
  }
  return located;
}

export function hasChinese(text: string): boolean {
  return HAN.test(text);
}

/** Where folding moves the letters, as when "ﬁ" becomes "fi", `origins` says where each one came from. */
function fold(text: string): { folded: string; origins?: { start: number; end: number }[] } {
  const normalise = (part: string): string => part.normalize("NFKC").toLowerCase();
  const whole = normalise(text);
  if (whole.length === text.length && !MAY_SHRINK.test(text)) return { folded: whole };
  let folded = "";
  const origins = [];
  for (const { 0: character, index } of text.matchAll(CHARACTER)) {
    folded += normalise(character);
    const origin = { start: index, end: index + character.length };
    while (origins.length < folded.length) origins.push(origin);
  }
  return { folded, origins };
}
