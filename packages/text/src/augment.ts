import type { Random } from "@teachline/stats/random";

/** The share of a sentence's words that one edit touches, as Wei and Zou (2019) advise. */
const EDITED_SHARE = 0.1;

/** A word in the place of `word` that means much the same, if there is one. */
export type SynonymOf<Word> = (word: Word) => Word | undefined;

/** A variant of a text, given as clauses of words: their order is shuffled, and one kind of edit is made. */
export function augment<Word>(
  clauses: readonly (readonly Word[])[],
  synonymOf: SynonymOf<Word>,
  random: Random,
): Word[] {
  const words = random.shuffle(clauses).flat();
  const edits = Math.max(1, Math.round(EDITED_SHARE * words.length));
  const kind = random.pick(["replace", "insert", "swap"] as const);
  const found: { at: number; synonym: Word }[] = [];
  for (const at of kind === "swap" ? [] : random.shuffle([...words.keys()])) {
    const synonym = synonymOf(words[at] as Word);
    if (synonym !== undefined && found.push({ at, synonym }) === edits) break;
  }
  for (const { at, synonym } of found) {
    if (kind === "replace") words[at] = synonym;
    else words.splice(random.integer(words.length + 1), 0, synonym);
  }
  for (let swap = 0; found.length === 0 && swap < edits && words.length > 1; swap++) {
    const first = random.integer(words.length);
    const second = (first + 1 + random.integer(words.length - 1)) % words.length;
    [words[first], words[second]] = [words[second] as Word, words[first] as Word];
  }
  return words;
}

/**
 * The rows to make variants of, so that each class grows to the size of the largest, but by no more than `maxCopies`
 * of each row. A class's rows take turns, so none is copied twice before another is copied once.
 */
export function oversample<Row>(classes: readonly (readonly Row[])[], maxCopies: number, random: Random): Row[] {
  const largest = Math.max(...classes.map(({ length }) => length));
  return classes.flatMap((rows) => {
    const turns = random.shuffle(rows);
    const length = Math.min(largest - rows.length, Math.floor(maxCopies * rows.length));
    return Array.from({ length }, (_, turn) => turns[turn % turns.length] as Row);
  });
}
