import type { Gap, Section } from "@teachline/domain/documents";
import { outline } from "@teachline/text/outline";

export type LaidOutPassage = { position: number; part: number; section: number | null; gap: Gap; text: string };

/** How long a part must be to end at a heading, at a paragraph, and at any sentence. */
const PART_CHARS = { heading: 2500, paragraph: 5000, sentence: 7000 };
/** A list of single words would otherwise put thousands on a page. */
export const MAX_PART_PASSAGES = 250;

/** A text as the reader shows it: headings, and sentences in parts of a few pages each. */
export function layOut(text: string): { sections: Section[]; passages: LaidOutPassage[] } {
  const found = outline(text);
  let part = { position: 0, chars: 0, passages: 0 };
  const passages = found.passages.map((passage, position): LaidOutPassage => {
    const before = found.passages[position - 1];
    const followsHeading = passage.section !== before?.section;
    const gap = followsHeading ? "\n" : gapOf(text.slice(before?.end, passage.start));
    const enoughChars = PART_CHARS[followsHeading ? "heading" : gap === "\n" ? "paragraph" : "sentence"];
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

function gapOf(between: string): Gap {
  if (between.includes("\n")) return "\n";
  return between === "" ? "" : " ";
}
