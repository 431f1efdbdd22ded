import { hasChinese } from "@teachline/text/locate-words";

/** A word's vector is a weighted sum of this many rows at most: the word's own, then those of its parts. */
export const SLOTS = 5;
const STEM_LENGTHS = [4, 6];
/** No word holds it, so a stem is never taken for a word. */
const STEM_MARK = "-";

/** The word, then its characters if it is Chinese and its stems if not, through which an unseen word has a meaning. */
export function piecesOf(word: string): string[] {
  const characters = [...word];
  if (hasChinese(word)) return characters.length > 1 ? [word, ...characters.slice(0, SLOTS - 1)] : [word];
  const lengths = STEM_LENGTHS.filter((length) => length <= characters.length);
  return [word, ...lengths.map((length) => characters.slice(0, length).join("") + STEM_MARK)];
}

/** `rows` are -1 for pieces that the vocabulary lacks. */
export type Spelling = { rows: number[]; shares: number[] };

/** The shares do not depend on which pieces are known, so adding a piece with a row of zeros changes no vector. */
export function spellingOver(vocabulary: readonly string[]): (word: string) => Spelling {
  const rowOf = new Map(vocabulary.map((piece, row) => [piece, row]));
  return (word) => {
    const pieces = piecesOf(word);
    return {
      rows: pieces.map((piece) => rowOf.get(piece) ?? -1),
      shares: pieces.map((_, slot) => (slot === 0 ? 1 : 1 / Math.sqrt(pieces.length - 1))),
    };
  };
}

export const MAX_REMEMBERED = 50_000;

/** Remembers what `compute` gives for each word, within a bound. */
export function byWord<Value>(compute: (word: string) => Value): (word: string) => Value {
  const known = new Map<string, Value>();
  return (word) => {
    let value = known.get(word);
    if (value === undefined) {
      if (known.size === MAX_REMEMBERED) known.clear();
      value = compute(word);
      known.set(word, value);
    }
    return value;
  };
}
