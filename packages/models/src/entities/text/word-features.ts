import { classifyChinese } from "@teachline/text/cut-chinese";
import type { Tokens } from "../../encoder/tokenizer";
import { placeIn } from "../network/tags";

/** Jieba's classes: person, foreign person, place, organisation, other name, noun, verb, time or number, unknown, rest. */
const CLASSES = [/^nr(?!t)/, /^nrt/, /^ns/, /^nt/, /^(?:nz|j)/, /^n/, /^v/, /^[tmq]/, /^x/, /^/];
/** Of words in other scripts: lower case, capitals, a capital first, with a digit, rest. */
const SHAPES = [/^\p{Ll}+$/u, /^\p{Lu}{2,}$/u, /^\p{Lu}/u, /\p{N}/u, /^/];
const HAN = /^\p{Script=Han}$/u;
/** Jieba's time grows faster than the run. */
const MAX_RUN_TOKENS = 500;

export const WORD_FEATURES = 4 * (CLASSES.length + SHAPES.length);

/** For each token one number: the kind of its word, and whether it is that word's first, inner, last or only token. */
export function wordFeatures(text: string, { starts, ends }: Tokens, continues: Uint8Array): Uint8Array {
  const features = new Uint8Array(starts.length);
  const textOf = (from: number, to: number): string => text.slice(starts[from], ends[to - 1]);
  const mark = (from: number, to: number, kind: number): void => {
    for (let at = from; at < to; at++) features[at] = 4 * kind + placeIn(at, from, to);
  };
  for (let from = 0, to = 1; from < starts.length; from = to++) {
    if (HAN.test(textOf(from, to))) {
      while (to - from < MAX_RUN_TOKENS && starts[to] === ends[to - 1] && HAN.test(textOf(to, to + 1))) to++;
      let at = from;
      for (const { word, tag } of classifyChinese(textOf(from, to))) {
        const kind = CLASSES.findIndex((pattern) => pattern.test(tag));
        const next = at + [...word].length;
        mark(at, next, kind);
        at = next;
      }
    } else {
      while (continues[to]) to++;
      const word = textOf(from, to);
      mark(from, to, CLASSES.length + SHAPES.findIndex((pattern) => pattern.test(word)));
    }
  }
  return features;
}
