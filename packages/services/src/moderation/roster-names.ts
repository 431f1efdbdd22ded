import type { Database } from "@teachline/db/connect";
import { people } from "@teachline/db/schema/people";
import type { Span } from "@teachline/domain/mask-text";
import { type Folded, foldText } from "./fold-text";

/** Names as paths of tokens, so that the cost of a search does not grow with the roster. */
export type NameIndex = { next: Map<string, NameIndex>; isName: boolean };

/** Each Chinese character, each word and each run of digits. A clause's end is a token too, so that no name spans one. */
const TOKEN = /\p{Script=Han}|[^\P{L}\p{Script=Han}]+|\d+|[,;!?。、]/gu;

export function nameTokens(name: string): string[] {
  return foldText(name).text.replaceAll(",", " ").match(TOKEN) ?? [];
}

export function isChineseName(name: string): boolean {
  return /\p{Script=Han}/u.test(name);
}

export function indexNames(names: string[]): NameIndex {
  const root: NameIndex = { next: new Map(), isName: false };
  for (const name of names) {
    const tokens = nameTokens(name);
    // A single word, such as "May" or "Admin", is far more often just a word.
    if (tokens.length < 2) continue;
    const swapped = isChineseName(name) ? [] : [[...tokens.slice(1), ...tokens.slice(0, 1)]];
    for (const spelling of [tokens, ...swapped]) {
      let node = root;
      for (const token of spelling) {
        const child = node.next.get(token) ?? { next: new Map(), isName: false };
        node.next.set(token, child);
        node = child;
      }
      node.isName = true;
    }
  }
  return root;
}

export async function loadNameIndex(tx: Database): Promise<NameIndex> {
  return indexNames((await tx.select({ name: people.name }).from(people)).map(({ name }) => name));
}

/** The longest name that begins at each token, as offsets into the original text. */
export function findRosterNames(folded: Folded, names: NameIndex): Span[] {
  const tokens = [...folded.text.matchAll(TOKEN)];
  return tokens.flatMap((first, place) => {
    let end = 0;
    let node = names.next.get(first[0]);
    for (let at = place + 1; node && at < tokens.length; at++) {
      const token = tokens[at] as RegExpExecArray;
      node = node.next.get(token[0]);
      if (node?.isName) end = token.index + token[0].length;
    }
    return end > 0 ? folded.original(first.index, end) : [];
  });
}
