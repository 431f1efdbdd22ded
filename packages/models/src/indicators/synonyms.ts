import { matmul } from "@teachline/tensor/ops/arithmetic";
import { transpose } from "@teachline/tensor/ops/layout";
import { compile } from "@teachline/tensor/session";
import { constant, input } from "@teachline/tensor/tensor";
import type { WordVectors } from "@teachline/text/skip-gram";
import { lookUpRows } from "../learning/parameters";
import { unitRows } from "./initial-pieces";

/** Sets of words that share a sense. */
export type Thesaurus = readonly (readonly string[])[];

/** The vectors of rarer words are too rough to call them synonyms. */
const MAX_NEIGHBOURED_WORDS = 5000;
const MIN_COSINE = 0.5;
const ROWS_AT_ONCE = 500;

/** Synonyms among the words that have vectors: the thesaurus's, and for a word that it lacks, the nearest by cosine. */
export async function findSynonyms(vectors: WordVectors, thesaurus: Thesaurus = []): Promise<Map<string, string[]>> {
  const known = new Set(vectors.words);
  const synonyms = new Map<string, string[]>();
  for (const sense of thesaurus.map((words) => [...new Set(words)].filter((word) => known.has(word)))) {
    for (const word of sense.length > 1 ? sense : []) {
      synonyms.set(word, [...(synonyms.get(word) ?? []), ...sense.filter((other) => other !== word)]);
    }
  }
  for (const [word, nearest] of await nearestWords(vectors)) {
    if (!synonyms.has(word)) synonyms.set(word, [nearest]);
  }
  return synonyms;
}

async function nearestWords(vectors: WordVectors): Promise<[string, string][]> {
  const words = vectors.words.slice(0, MAX_NEIGHBOURED_WORDS);
  if (words.length < 2) return [];
  const table = {
    shape: [words.length, vectors.width],
    values: unitRows(vectors).subarray(0, words.length * vectors.width),
  };
  const asked = input(["rows", vectors.width]);
  const session = await compile({
    inputs: { asked },
    outputs: { cosines: matmul(asked, transpose(constant(table.values, table.shape))) },
  });
  const pairs: [string, string][] = [];
  for (let from = 0; from < words.length; from += ROWS_AT_ONCE) {
    const rows = [...words.keys()].slice(from, from + ROWS_AT_ONCE);
    const { cosines } = await session.run({ asked: lookUpRows(table, rows) }, { rows: rows.length });
    for (const [index, row] of rows.entries()) {
      let [nearest, best] = [-1, MIN_COSINE];
      for (let other = 0; other < words.length; other++) {
        const cosine = cosines[index * words.length + other] as number;
        if (cosine > best && other !== row) [nearest, best] = [other, cosine];
      }
      if (nearest >= 0) pairs.push([words[row] as string, words[nearest] as string]);
    }
  }
  await session.release();
  return pairs;
}
