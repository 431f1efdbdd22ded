import { eld } from "eld/extrasmall";

const HAN = /\p{Script=Han}/gu;
const LATIN_WORD = /\p{Script=Latin}{2,}/gu;
const OTHER_LETTER = /[^\P{L}\p{Script=Han}\p{Script=Latin}\p{Script=Common}]/gu;
const LINK_OR_SYMBOL = /\b(?:https?:\/\/|www\.)[!-~]+|(?<!\p{Script=Greek})\p{Script=Greek}(?!\p{Script=Greek})/gu;

/** An emoticon's kana or a quoted name stays under this share of the letters; Japanese prose is well over it. */
const MAX_OTHER_SHARE = 0.2;
const MIN_OTHER_LETTERS = 3;
/** Fewer Latin words than this do not tell their language. */
const MIN_LATIN_WORDS = 3;
/** English is given the benefit of the doubt: technical terms and names look as much like French or Italian. */
const MIN_ENGLISH_RATIO = 0.8;

/** True for Chinese, English or their mixture, and for text too short to tell, such as "good!" or "666". */
export function isKnownLanguage(text: string): boolean {
  const plain = text.replace(LINK_OR_SYMBOL, " ");
  const others = plain.match(OTHER_LETTER)?.length ?? 0;
  const latin = plain.match(LATIN_WORD) ?? [];
  if (others < MIN_OTHER_LETTERS && latin.length < MIN_LATIN_WORDS) return true;

  const han = plain.match(HAN)?.length ?? 0;
  const letters = others + han + latin.join("").length;
  if (others >= MIN_OTHER_LETTERS && others > MAX_OTHER_SHARE * letters) return false;
  // Among as much Chinese, Latin words are names, units and pinyin.
  return latin.length < MIN_LATIN_WORDS || han >= latin.length || mayBeEnglish(latin.join(" "));
}

function mayBeEnglish(text: string): boolean {
  const result = eld.detect(text);
  if (result.language === "en" || result.language === "") return true;
  const scores = result.getScores();
  return (scores.en ?? 0) >= MIN_ENGLISH_RATIO * (scores[result.language] as number);
}
