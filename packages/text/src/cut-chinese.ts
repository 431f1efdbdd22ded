import { createRequire } from "node:module";
import type { Jieba } from "@node-rs/jieba";
import { KEYWORDS } from "@teachline/domain/keywords";

/** Jieba prefers the likeliest cut, so a term needs a count of this order to win over its common parts. */
const TERM_FREQUENCY = 2000;
const HAN_TERM = /[\p{L}\p{N}]*\p{Script=Han}[\p{L}\p{N}]*/gu;

let jieba: Jieba | undefined;

/** Cuts a lower-case run of letters and digits. The dictionary, about 50 MB in memory, is loaded by the first call. */
export function cutChinese(run: string): string[] {
  jieba ??= loadJieba();
  return jieba.cut(run, true);
}

/** The same cut with each word's class in the dictionary, such as "nr" for a person's name; "x" where it has none. */
export function classifyChinese(run: string): { word: string; tag: string }[] {
  jieba ??= loadJieba();
  return jieba.tag(run, true);
}

function loadJieba(): Jieba {
  const load = createRequire(import.meta.url);
  const { Jieba }: typeof import("@node-rs/jieba") = load("@node-rs/jieba");
  const { dict }: typeof import("@node-rs/jieba/dict") = load("@node-rs/jieba/dict");
  const terms = KEYWORDS.flatMap(({ name, synonyms, tools }) => [name.zh, ...synonyms.zh, ...tools]).flatMap(
    (phrase) => phrase.normalize("NFKC").toLowerCase().match(HAN_TERM) ?? [],
  );
  const loaded = Jieba.withDict(dict);
  loaded.loadDict(Buffer.from(terms.map((term) => `${term} ${TERM_FREQUENCY}\n`).join("")));
  return loaded;
}
