import type { Random } from "@teachline/stats/random";
import type { WordVectors } from "@teachline/text/skip-gram";
import { tally } from "@teachline/text/tf-idf";
import { filled, type Parameter } from "../learning/parameters";
import { piecesOf } from "./pieces";
import type { Recipe } from "./recipe";

/** A stem or a character that fewer words share is not worth its row. */
const MIN_SHARING_WORDS = 3;

/**
 * The vocabulary and its first rows. A word starts from its skip-gram vector, and a character or a stem from the mean of
 * the words that have it. `borrowed` vectors, drawn from an encoder, are added to those.
 */
export function initialPieces(
  trainingWords: readonly string[],
  { learned, borrowed }: { learned: WordVectors; borrowed?: WordVectors },
  { width, minCount, wordScale, encoderScale }: Recipe,
  random: Random,
): { vocabulary: string[]; pieces: Parameter } {
  const counted = [...tally(trainingWords.flatMap(piecesOf))].filter(([, count]) => count >= minCount);
  const sources = [spreadToPieces(learned, wordScale), ...(borrowed ? [spreadToPieces(borrowed, encoderScale)] : [])];
  const vocabulary = [...new Set([...counted.map(([piece]) => piece), ...sources.flatMap((rows) => [...rows.keys()])])];
  const pieces = filled([vocabulary.length, width], () => 0.02 * (random.uniform() - 0.5));
  for (const [row, piece] of vocabulary.entries()) {
    for (const vector of sources.flatMap((rows) => rows.get(piece) ?? [])) {
      for (let at = 0; at < width; at++) (pieces.values[row * width + at] as number) += vector[at] as number;
    }
  }
  return { vocabulary, pieces };
}

function spreadToPieces(vectors: WordVectors, scale: number): Map<string, Float32Array> {
  const { words, width } = vectors;
  const values = unitRows(vectors);
  const sums = new Map<string, { sum: Float32Array; count: number }>();
  for (const [row, word] of words.entries()) {
    for (const piece of piecesOf(word)) {
      const entry = sums.get(piece) ?? { sum: new Float32Array(width), count: 0 };
      sums.set(piece, entry);
      entry.count++;
      for (let at = 0; at < width; at++) (entry.sum[at] as number) += values[row * width + at] as number;
    }
  }
  const whole = new Set(words);
  const kept = [...sums].filter(([piece, { count }]) => whole.has(piece) || count >= MIN_SHARING_WORDS);
  const length = scale * Math.sqrt(width);
  return new Map(kept.map(([piece, { sum, count }]) => [piece, sum.map((value) => (value * length) / count)]));
}

/** Centred, since all word vectors share one large direction that says nothing, and then of length 1. */
export function unitRows({ words, width, values }: WordVectors): Float32Array {
  const centre = new Float64Array(width);
  for (let at = 0; at < values.length; at++) (centre[at % width] as number) += (values[at] as number) / words.length;
  const centred = values.map((value, at) => value - (centre[at % width] as number));
  for (const row of words.keys()) {
    const vector = centred.subarray(row * width, (row + 1) * width);
    const length = Math.sqrt(vector.reduce((sum, value) => sum + value * value, 0)) || 1;
    for (let at = 0; at < width; at++) (vector[at] as number) /= length;
  }
  return centred;
}
