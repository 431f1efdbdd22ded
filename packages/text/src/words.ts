import { locateWords } from "./locate-words";
import { STOP_WORDS } from "./stop-words";

/** Every word of a text in order, in lower case and without punctuation. Only Chinese text loads Jieba. */
export function allWords(text: string): string[] {
  return locateWords(text).map(({ word }) => word);
}

/** The words that carry a text's meaning: no stop words and no bare numbers. Chinese and English may be mixed. */
export function words(text: string): string[] {
  return allWords(text).filter(isMeaningful);
}

export function isMeaningful(word: string): boolean {
  return !STOP_WORDS.has(word) && /\p{L}/u.test(word);
}
