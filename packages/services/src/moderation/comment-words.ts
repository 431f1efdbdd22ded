import { words } from "@teachline/text/words";

/** What a released comment adds to the keywords: each word once, and no lone character. */
export function commentWords(released: string): string[] {
  return [...new Set(words(released))].filter((word) => word.length > 1);
}
