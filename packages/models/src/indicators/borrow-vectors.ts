import type { Random } from "@teachline/stats/random";
import { isKnownLanguage } from "@teachline/text/language";
import type { WordVectors } from "@teachline/text/skip-gram";
import { isMeaningful } from "@teachline/text/words";
import type { Encoder } from "../encoder/encoder";
import { lookUpRows } from "../learning/parameters";
import { principalComponents } from "../learning/principal-components";
import { unitRows } from "./initial-pieces";

/**
 * An encoder's embeddings of Chinese characters and English words, cut to their `width` principal components. From them
 * a small model learns of words that its training text never uses.
 */
export async function borrowVectors(
  encoder: Pick<Encoder, "width" | "tokenizer" | "wordEmbeddings">,
  width: number,
  random: Random,
): Promise<WordVectors> {
  const rowOf = new Map<string, number>();
  for (const [row, token] of encoder.tokenizer.vocabulary.entries()) {
    // A word is said three times, as one alone is taken for English unasked.
    const isEnglish = /^[a-z]{3,}$/.test(token) && isKnownLanguage(`${token} `.repeat(3));
    if ((isEnglish || /^[\u4e00-\u9fff]$/.test(token)) && isMeaningful(token)) rowOf.set(token, row);
  }
  const words = [...rowOf.keys()];
  const table = { shape: [encoder.tokenizer.vocabulary.length, encoder.width], values: encoder.wordEmbeddings() };
  const values = unitRows({ words, width: encoder.width, values: lookUpRows(table, [...rowOf.values()]) });
  const embeddings = { shape: [words.length, encoder.width], values };
  return { words, width, values: (await principalComponents(embeddings, width, random)).values };
}
