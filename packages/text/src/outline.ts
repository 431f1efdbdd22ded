import { withoutContents } from "./outline/contents";
import { createNesting, type Heading, readHeading, withoutStrayDecimals } from "./outline/headings";
import { endsSentence, type Line, linesOf, withoutPageFurniture } from "./outline/lines";
import { hideMarkup } from "./outline/markup";
import { continues, passagesOf, wrapWidth } from "./outline/paragraphs";

/** Levels start at 1 and never skip: a section lies under the nearest earlier one of a lower level. */
export type Section = { title: string; level: number; start: number };

export type Passage = {
  start: number;
  end: number;
  /** The innermost section, as an index into `sections`. Null before the first heading. */
  section: number | null;
  /** The sentence as it reads. The document from `start` to `end` may also hold tags, line ends or a running head. */
  text: string;
};

export type Outline = { sections: Section[]; passages: Passage[] };

const MAX_SUBTITLE_CHARS = 60;

/**
 * The headings and sentences of a document, with UTF-16 offsets into it. Markup, tables of contents, page numbers and
 * running heads belong to neither.
 */
export function outline(text: string): Outline {
  const hidden = hideMarkup(text);
  const lines = withoutContents(withoutPageFurniture(linesOf(hidden), (line) => readHeading(line) !== null));
  const headings = headingsOf(lines);
  const fullWidth = wrapWidth(lines.filter((_, index) => !headings[index]));
  const levelOf = createNesting();
  const { sections, passages }: Outline = { sections: [], passages: [] };

  let paragraph: Line[] = [];
  const endParagraph = (): void => {
    const section = sections.length > 0 ? sections.length - 1 : null;
    for (const passage of passagesOf(hidden, paragraph)) passages.push({ ...passage, section });
    paragraph = [];
  };
  let subtitle: Line | undefined;
  for (const [index, line] of lines.entries()) {
    if (line === subtitle) continue;
    const [heading, before, next] = [headings[index], paragraph.at(-1), lines[index + 1]];
    if (!heading) {
      if (before && !continues(hidden, before, line, fullWidth)) endParagraph();
      paragraph.push(line);
      continue;
    }
    subtitle = heading.isBare && next && !headings[index + 1] && isSubtitle(next.text) ? next : undefined;
    const title = subtitle ? `${heading.title} ${subtitle.text}` : heading.title;
    const level = levelOf({ ...heading, title });
    if (level === null) continue;
    endParagraph();
    sections.push({ title, level, start: line.start });
  }
  endParagraph();
  return { sections, passages };
}

const isSubtitle = (text: string): boolean =>
  text.length <= MAX_SUBTITLE_CHARS && !endsSentence(text) && !/[，。]/.test(text);

/** Where a document marks its chapters as headings, an unmarked line that names one only refers to it. */
function headingsOf(lines: Line[]): (Heading | null)[] {
  const headings = withoutStrayDecimals(lines.map(({ text }) => readHeading(text)));
  const marked = new Set(headings.map((heading) => heading?.marks && heading.kind));
  return headings.map((heading) => (heading && !heading.marks && marked.has(heading.kind) ? null : heading));
}
