import { cutChinese } from "./cut-chinese";
import { STOP_WORDS } from "./stop-words";

const RUN = /[\p{L}\p{M}\p{N}]+/gu;
const HAN = /\p{Script=Han}/u;
const CONTRACTION = /\b[a-z]{2,6}n['’]t\b|(?<=[a-z])['’](?:s|d|m|ll|re|ve)\b/g;

/** Every word of a text in order, in lower case and without punctuation. Only Chinese text loads Jieba. */
export function allWords(text: string): string[] {
  const runs = text.normalize("NFKC").toLowerCase().replace(CONTRACTION, "").match(RUN) ?? [];
  return runs.flatMap((run) => (hasChinese(run) ? cutChinese(run) : run));
}

/** The words that carry a text's meaning: no stop words and no bare numbers. Chinese and English may be mixed. */
export function words(text: string): string[] {
  return allWords(text).filter(isMeaningful);
}

export function isMeaningful(word: string): boolean {
  return !STOP_WORDS.has(word) && /\p{L}/u.test(word);
}

export function hasChinese(text: string): boolean {
  return HAN.test(text);
}
