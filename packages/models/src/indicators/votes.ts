import type { Random } from "@teachline/stats/random";
import { add, div, sqrt } from "@teachline/tensor/ops/arithmetic";
import { slice } from "@teachline/tensor/ops/indexing";
import { sum } from "@teachline/tensor/ops/reductions";
import { constant, type Tensor } from "@teachline/tensor/tensor";
import { hasChinese } from "@teachline/text/locate-words";
import { countDocuments } from "@teachline/text/tf-idf";
import { filled, type Parameter } from "../learning/parameters";
import type { Example } from "./learn";
import { byWord } from "./pieces";
import type { Recipe } from "./recipe";

/**
 * A linear model on TF-IDF beside the network. With few rows it learns rare words far better than the network does.
 * `table` [grams + 1, classes] has a row for each gram, and the biases last. `rarity` [grams] is each gram's IDF.
 */
export type Votes = { grams: string[]; table: Parameter; rarity: Parameter };

const MAX_WORD_CHARACTERS = 24;
/** All of a word's parts together count for this much beside the word. */
const PARTS_SHARE = 1.8;

/** The word between marks, then its runs of 1 and 2 characters if it is Chinese, and of 3 to 5 if not. */
function gramsOf(whole: string): string[] {
  const word = whole.slice(0, MAX_WORD_CHARACTERS);
  const grams = [`<${word}>`];
  const [letters, shortest, longest] = hasChinese(word) ? [word, 1, 2] : [grams[0] as string, 3, 5];
  for (let length = shortest; length <= longest; length++) {
    for (let at = 0; at + length <= letters.length; at++) grams.push(letters.slice(at, at + length));
  }
  return grams;
}

type Sparse = { rows: number[]; values: number[]; square: number };

function featuresOver({ grams, rarity }: Votes): (word: string) => Sparse {
  const rowOf = new Map(grams.map((gram, row) => [gram, row]));
  return (word) => {
    const found: Sparse = { rows: [], values: [], square: 0 };
    const all = gramsOf(word);
    for (let at = 0; at < all.length; at++) {
      const row = rowOf.get(all[at] as string);
      if (row === undefined) continue;
      const value = (rarity.values[row] as number) * (at === 0 ? 1 : PARTS_SHARE / Math.sqrt(all.length - 1));
      found.rows.push(row);
      found.values.push(value);
      found.square += value * value;
    }
    return found;
  };
}

/** What brings a text's features to about unit length. */
function scaleOf(words: readonly { square: number }[]): number {
  return 1 / Math.sqrt(words.reduce((sum, { square }) => sum + square, 1));
}

/** Writes a word's ballot: its votes for each class, and last the squared length of its features. */
export function ballotsOver(votes: Votes): (word: string, ballot: Float32Array) => void {
  const { shape, values: table } = votes.table;
  const [classes, featuresOf] = [shape[1] as number, featuresOver(votes)];
  return (word, ballot) => {
    const { rows, values, square } = featuresOf(word);
    for (let label = 0; label < classes; label++) {
      let total = 0;
      for (let at = 0; at < rows.length; at++)
        total += (values[at] as number) * (table[(rows[at] as number) * classes + label] as number);
      ballot[label] = total;
    }
    ballot[classes] = square;
  };
}

/** From `ballots` [batch, length, classes + 1], zero at padding, to margins [batch, classes] and each word's votes. */
export function countBallots({ table }: Votes, ballots: Tensor): { margins: Tensor; cast: Tensor } {
  const classes = table.shape[1] as number;
  const cast = slice(ballots, 2, 0, classes);
  const length = sqrt(add(sum(slice(ballots, 2, classes, classes + 1), 1), 1));
  return { margins: add(div(sum(cast, 1), length), constant(table.values.subarray(-classes))), cast };
}

export function noVotes(classes: number): Votes {
  return { grams: [], table: filled([1, classes]), rarity: filled([0]) };
}

/** Adds the grams that `minCount` examples have, with votes of zero. */
function withGramsOf(examples: readonly Example[], votes: Votes, minCount: number): Votes {
  const [cut, known] = [byWord(gramsOf), new Set(votes.grams)];
  const { documents, holding } = countDocuments(examples.map(({ words }) => words.flatMap(({ word }) => cut(word))));
  const added = [...holding].filter(([gram, count]) => count >= minCount && !known.has(gram));
  const grams = [...votes.grams, ...added.map(([gram]) => gram)];
  const classes = votes.table.shape[1] as number;
  const [table, rarity] = [filled([grams.length + 1, classes]), filled([grams.length])];
  table.values.set(votes.table.values.subarray(0, -classes));
  table.values.set(votes.table.values.subarray(-classes), grams.length * classes);
  rarity.values.set(votes.rarity.values);
  rarity.values.set(
    added.map(([, count]) => 1 + Math.log(documents / count)),
    votes.grams.length,
  );
  return { grams, table, rarity };
}

const PASSES = 8;

/**
 * One support vector machine for each class against the rest, by dual coordinate descent (Hsieh et al., 2008). It
 * minimises ½ |w − w₀|² + cost × Σ max(0, 1 − y w·x)², so that it moves from `start` only as far as the examples ask.
 */
export function fitVotes(
  start: Votes,
  examples: readonly Example[],
  { voteCost, minGramCount }: Recipe,
  random: Random,
): Votes {
  const votes = withGramsOf(examples, start, minGramCount);
  const [table, classes] = [votes.table.values, votes.table.shape[1] as number];
  const featuresOf = byWord(featuresOver(votes));
  const ridge = 1 / (2 * voteCost);
  const cases = examples.map(({ words, target }) => {
    const found = words.map(({ word }) => featuresOf(word));
    const [x, scale, top] = [new Map([[votes.grams.length, 1]]), scaleOf(found), Math.max(...target)];
    for (const { rows, values } of found) {
      for (const [at, row] of rows.entries()) x.set(row, (x.get(row) ?? 0) + scale * (values[at] as number));
    }
    const [starts, values] = [Int32Array.from(x.keys()).map((row) => row * classes), Float32Array.from(x.values())];
    const curvature = values.reduce((sum, value) => sum + value * value, ridge);
    return {
      starts,
      values,
      curvature,
      signs: target.map((share) => (share > top / 2 ? 1 : -1)),
      duals: target.map(() => 0),
    };
  });
  for (let pass = 0; pass < PASSES; pass++) {
    for (const { starts, values, curvature, signs, duals } of random.shuffle(cases)) {
      for (let label = 0; label < classes; label++) {
        const [sign, dual] = [signs[label] as number, duals[label] as number];
        let margin = 0;
        for (let at = 0; at < starts.length; at++)
          margin += (values[at] as number) * (table[(starts[at] as number) + label] as number);
        const step = Math.max(-dual, (1 - sign * margin - ridge * dual) / curvature);
        if (step === 0) continue;
        duals[label] = dual + step;
        for (let at = 0; at < starts.length; at++)
          (table[(starts[at] as number) + label] as number) += sign * step * (values[at] as number);
      }
    }
  }
  return votes;
}
