import type { Gap, Section } from "@teachline/domain/documents";
import { outline } from "@teachline/text/outline";

export type LaidOutPassage = { position: number; part: number; section: number | null; gap: Gap; text: string };

/** How long a part must be to end at a heading, at a paragraph, and at any sentence. */
const PART_CHARS = { heading: 2500, paragraph: 5000, sentence: 7000 };
/** A list of single words would otherwise put thousands on a page. */
export const MAX_PART_PASSAGES = 250;

/** Such as 第十二条, （三） or "4.", which the models do not read but people cite. */
const MARKER = /^(?:[-*+•●○■◆▪·]|[(（]?[\p{L}\p{N}.]{1,10}[)）、．]?)$/u;

/** A text as the reader shows it: headings, and sentences in parts of a few pages each. */
export function layOut(text: string): { sections: Section[]; passages: LaidOutPassage[] } {
  const found = outline(text);
  let part = { position: 0, chars: 0, passages: 0 };
  const passages = found.passages.map((passage, position): LaidOutPassage => {
    const before = found.passages[position - 1];
    const followsHeading = passage.section !== before?.section;
    const gap = gapOf(text.slice(before?.end, passage.start), followsHeading);
    const enoughChars = PART_CHARS[followsHeading ? "heading" : gap.startsWith("\n") ? "paragraph" : "sentence"];
    if (part.chars >= enoughChars || part.passages === MAX_PART_PASSAGES) {
      part = { position: part.position + 1, chars: 0, passages: 0 };
    }
    part.chars += passage.text.length;
    part.passages += 1;
    return { position, part: part.position, section: passage.section, gap, text: passage.text };
  });

  let next = 0;
  const sections = found.sections.map(({ title, level, start }) => {
    while ((found.passages[next]?.start ?? Infinity) < start) next += 1;
    return { title, level, passage: next };
  });
  return { sections, passages };
}

function gapOf(between: string, followsHeading: boolean): Gap {
  const lineStart = between.lastIndexOf("\n") + 1;
  const lead = between
    .slice(lineStart)
    .replace(/\*\*|<[^<>]*>/g, "")
    .trim();
  const marker = MARKER.test(lead) ? `${lead.replace(/^[-*+]$/, "•")} ` : "";
  if (followsHeading || lineStart > 0) return `\n${marker}`;
  return between === "" ? "" : ` ${marker}`;
}
