import type { Section } from "@teachline/domain/documents";

/** The sentences at positions `from` up to but not including `to`, those of its subsections among them. */
export type Chapter = {
  /** Null for the text before the first heading, and for a stretch of a document that has no usable headings. */
  title: string | null;
  level: number;
  from: number;
  to: number;
};

export type Division = {
  chapters: Chapter[];
  /** The deepest level of heading shown. 0 is equal stretches. */
  level: number;
  levels: { level: number; rows: number; example: string }[];
};

const ROWS = { fewest: 3, comfortable: 40, most: 400 };
const STRETCHES = { most: 20, fewestSentences: 20 };

/** Down to the level asked for if it is on offer, and otherwise to the deepest that fits a page. */
export function divide(sections: Section[], passageCount: number, asked?: number): Division {
  const levels = levelsOf(sections);
  const fitting = levels.findLast(({ rows }) => rows <= ROWS.comfortable && rows >= ROWS.fewest);
  const usual = fitting ?? levels.find(({ rows }) => rows >= ROWS.fewest) ?? levels.findLast(({ rows }) => rows > 1);
  const level = asked === 0 ? 0 : ((levels.find((offered) => offered.level === asked) ?? usual)?.level ?? 0);
  return { level, levels, chapters: level === 0 ? stretches(passageCount) : chaptersTo(sections, passageCount, level) };
}

function levelsOf(sections: Section[]): Division["levels"] {
  const levels: Division["levels"] = [];
  for (let [level, rows] = [1, 0]; ; level++) {
    const own = sections.filter((section) => section.level === level);
    rows += own.length;
    if (!own[0] || rows > ROWS.most) return levels;
    levels.push({ level, rows, example: own[0].title });
  }
}

function chaptersTo(sections: Section[], passageCount: number, deepest: number): Chapter[] {
  const shown = sections.filter(({ level }) => level <= deepest);
  const chapters = shown.map(({ title, level, passage }, index): Chapter => {
    const next = shown.slice(index + 1).find((later) => later.level <= level);
    return { title, level, from: passage, to: next?.passage ?? passageCount };
  });
  const opening = chapters[0]?.from ?? 0;
  return opening > 0 ? [{ title: null, level: 1, from: 0, to: opening }, ...chapters] : chapters;
}

function stretches(passageCount: number): Chapter[] {
  const size = Math.max(STRETCHES.fewestSentences, Math.ceil(passageCount / STRETCHES.most));
  return Array.from({ length: Math.ceil(passageCount / size) }, (_, index) => ({
    title: null,
    level: 1,
    from: index * size,
    to: Math.min((index + 1) * size, passageCount),
  }));
}

/** For each section, its title under that of the section it lies in, which tells one "Summary" from another. */
export function placesOf(sections: Section[]): string[][] {
  const open: string[] = [];
  return sections.map(({ title, level }) => {
    open.splice(level - 1, Infinity, title);
    return open.slice(-2);
  });
}
