import { type LocatedWord, locateWords } from "@teachline/text/locate-words";
import { isMeaningful } from "@teachline/text/words";
import type { Encoder } from "../encoder/encoder";

/** `features` are the encoder's view of the word in its sentence. */
export type Word = LocatedWord & { features?: Float32Array };

/** What the classifier needs of an encoder. For training, `encode` may come from a cache. */
export type WordEncoder = Pick<Encoder, "id" | "width" | "layerCount" | "maxTokens" | "tokenizer" | "encode">;

export function meaningfulWords(text: string): Word[] {
  return locateWords(text).filter(({ word }) => isMeaningful(word));
}

/**
 * Gives each word the mean of its tokens over the encoder's last layers. The encoder reads the whole text, stop words
 * and punctuation included.
 */
export async function addFeatures(text: string, words: Word[], encoder: WordEncoder): Promise<void> {
  const { width, layerCount, maxTokens } = encoder;
  const { ids, starts, ends } = encoder.tokenizer.tokenize(text);
  const all = new Float32Array(words.length * width);
  const counts = new Int32Array(words.length);
  const stretch = Math.ceil(ids.length / Math.ceil(ids.length / maxTokens));
  let first = 0;
  for (let from = 0; from < ids.length; from += stretch) {
    const states = await encoder.encode(ids.slice(from, from + stretch));
    for (let token = from; token < Math.min(ids.length, from + stretch); token++) {
      while ((words[first]?.end ?? Number.POSITIVE_INFINITY) <= (starts[token] as number)) first++;
      for (let at = first; (words[at]?.start ?? Number.POSITIVE_INFINITY) < (ends[token] as number); at++) {
        (counts[at] as number) += layerCount;
        for (let layer = 0; layer < layerCount; layer++) {
          const [to, state] = [at * width, ((token - from) * layerCount + layer) * width];
          for (let index = 0; index < width; index++) (all[to + index] as number) += states[state + index] as number;
        }
      }
    }
  }
  for (const [at, word] of words.entries()) {
    const [features, count] = [all.subarray(at * width, (at + 1) * width), counts[at] || 1];
    for (let index = 0; index < width; index++) (features[index] as number) /= count;
    word.features = features;
  }
}

export async function readWords(text: string, encoder?: WordEncoder): Promise<Word[]> {
  const words = meaningfulWords(text);
  if (encoder && words.length > 0) await addFeatures(text, words, encoder);
  return words;
}

/** Attention costs the square of the length, so a long text is read as passages of no more than this many words. */
const MAX_PASSAGE_WORDS = 64;

/** Of about equal length. A text without words is one empty passage. */
export function passagesOf(words: Word[]): Word[][] {
  if (words.length <= MAX_PASSAGE_WORDS) return [words];
  const count = Math.ceil(words.length / MAX_PASSAGE_WORDS);
  const edge = (part: number): number => Math.round((part * words.length) / count);
  return Array.from({ length: count }, (_, part) => words.slice(edge(part), edge(part + 1)));
}
