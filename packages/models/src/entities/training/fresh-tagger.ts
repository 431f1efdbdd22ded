import { seededRandom } from "@teachline/stats/random";
import type { Encoder } from "../../encoder/encoder";
import { splitWords } from "../../encoder/split-words";
import { UNKNOWN } from "../../encoder/tokenizer";
import { filled, type Parameter } from "../../learning/parameters";
import type { Design } from "../design";
import { initialParameters } from "../network/initial-parameters";
import type { TaggerModel } from "../tagger-model";

export type Embeddings = { vocabulary: string[]; table: Parameter };

const MIN_WORD_COUNT = 2;
const MIN_PIECE_COUNT = 10;
const PIECE_LENGTH = 3;

/** An untrained tagger, over an encoder or over embeddings of its own. */
export function freshTagger(design: Design, types: string[], over: Encoder | Embeddings, seed: number): TaggerModel {
  const random = seededRandom(seed);
  if ("id" in over) {
    return { design, types, encoderId: over.id, parameters: initialParameters(design, types.length, random, over) };
  }
  const parameters = { embeddings: over.table, ...initialParameters(design, types.length, random) };
  return { design, types, vocabulary: over.vocabulary, parameters };
}

/** For the texts' characters, their repeated words, and common runs of letters with which to spell other words. */
export function randomEmbeddings(texts: readonly { text: string }[], width: number, seed: number): Embeddings {
  const shares = new Map<string, number>([[UNKNOWN, 1]]);
  const count = (piece: string, needed: number): void => {
    shares.set(piece, (shares.get(piece) ?? 0) + 1 / needed);
  };
  for (const { text } of texts) {
    for (const { characters } of splitWords(text)) {
      count(characters.join(""), MIN_WORD_COUNT);
      for (const [at, character] of characters.entries()) {
        const prefix = at === 0 ? "" : "##";
        count(prefix + character, 1);
        count(prefix + characters.slice(at, at + PIECE_LENGTH).join(""), MIN_PIECE_COUNT);
      }
    }
  }
  const vocabulary = [...shares].filter(([, share]) => share > 0.99).map(([piece]) => piece);
  const random = seededRandom(seed);
  const table = filled([vocabulary.length, width], () => random.normal(0, 0.2));
  // An unknown token looks like one that dropout took.
  table.values.fill(0, 0, width);
  return { vocabulary, table };
}
