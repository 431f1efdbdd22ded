import type { Span } from "@teachline/domain/mask-text";

/** A text in NFKC form and lower case, without invisible characters, and the way back to the offsets of the original. */
export type Folded = { text: string; original(start: number, end: number): Span };

export function foldText(original: string): Folded {
  let text = "";
  const sources: Span[] = [];
  for (const { 0: character, index: start } of original.matchAll(/\P{Cf}\p{M}*/gu)) {
    text += character === "’" ? "'" : character.normalize("NFKC").toLowerCase();
    while (sources.length < text.length) sources.push({ start, end: start + character.length });
  }
  return {
    text,
    original: (start, end) => ({ start: (sources[start] as Span).start, end: (sources[end - 1] as Span).end }),
  };
}
