import type { Database } from "@teachline/db/connect";
import { people } from "@teachline/db/schema/people";
import { COMMENT_FLAGS, type CommentFlag } from "@teachline/domain/comment-flags";
import { FLAG_PATTERNS } from "./flag-patterns";

/** Names as paths of tokens, so that the cost of a search does not grow with the roster. */
export type NameIndex = { next: Map<string, NameIndex>; isName: boolean };

function fold(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\p{Cf}/gu, "")
    .replaceAll("’", "'");
}

/** Each Chinese character, each word and each run of digits. A clause's end is a token too, so that no name spans one. */
function tokensOf(folded: string): string[] {
  return folded.match(/\p{Script=Han}|[^\P{L}\p{Script=Han}]+|\d+|[,;!?。、]/gu) ?? [];
}

export function indexNames(names: string[]): NameIndex {
  const root: NameIndex = { next: new Map(), isName: false };
  for (const name of names) {
    const tokens = tokensOf(fold(name).replaceAll(",", " "));
    // A single word, such as "May" or "Admin", is far more often just a word.
    if (tokens.length < 2) continue;
    const swapped = /\p{Script=Han}/u.test(name) ? [] : [[...tokens.slice(1), ...tokens.slice(0, 1)]];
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

function holdsName(tokens: string[], names: NameIndex): boolean {
  return tokens.some((token, start) => {
    let node = names.next.get(token);
    for (let at = start + 1; node && !node.isName; at++) node = node.next.get(tokens[at] ?? "");
    return node !== undefined;
  });
}

/** Why a moderator should read a comment first. A flag decides nothing, and no flag does not mean harmless. */
export function flagComment(text: string, names: NameIndex): CommentFlag[] {
  const folded = fold(text);
  return COMMENT_FLAGS.filter((flag) =>
    flag === "name" ? holdsName(tokensOf(folded), names) : FLAG_PATTERNS[flag].test(folded),
  );
}
