import { visible } from "./markup";

export type Line = {
  start: number;
  end: number;
  /** Without markup. Never empty. */
  text: string;
  /** What parts it from the line before: a line end, a blank line, or a page's number and running head. */
  gap: "line" | "blank" | "page";
};

const PAGE_NUMBER =
  /^(?:[-–—·•] ?)?(?:\d{1,4}(?: ?\/ ?\d{1,4})?|[ivx]{1,6}|第 ?\d+ ?页(?:[ ，,/]*共 ?\d+ ?页)?|page \d+(?: of \d+)?)(?: ?[-–—·•])?$/i;
const EDGE_NUMBER = /^(\d{1,4}) (?:[|·] )?(?=\D)|(?: [|·])? (\d{1,4})$/;
const NUMBERED_THING = /^(?:[a-z]+\.?|\p{Script=Han}{1,4})$/iu;
const MAX_HEAD_CHARS = 80;
const MIN_HEAD_REPEATS = 3;

export const endsSentence = (text: string): boolean => /[。！？；：.!?;:…]["”’」）)]?$/.test(text.slice(-2));

/** The lines of text whose markup is hidden, but for blank ones. */
export function linesOf(hidden: string): Line[] {
  const lines: Line[] = [];
  let [start, gap]: [number, Line["gap"]] = [0, "blank"];
  for (const raw of hidden.split("\n")) {
    const text = visible(raw);
    if (text) lines.push({ start, end: start + raw.length, text, gap });
    gap = text ? "line" : "blank";
    start += raw.length + 1;
  }
  return lines;
}

/** Without page numbers and running heads. `isHeading` protects a chapter's title, which often is the running head too. */
export function withoutPageFurniture(lines: Line[], isHeading: (text: string) => boolean): Line[] {
  const isNumber = lines.map(({ text }) => text.length < MAX_HEAD_CHARS && PAGE_NUMBER.test(text));
  const pageAt = (index: number): string | undefined => (isNumber[index] ? lines[index]?.text : undefined);
  const heads = lines.map(({ text }, index): { words: string; page: string } | null => {
    if (isNumber[index] || text.length > MAX_HEAD_CHARS || endsSentence(text) || /^#|[，。]/.test(text)) return null;
    const words = text.replace(EDGE_NUMBER, "");
    if (words !== text && !NUMBERED_THING.test(words)) return { words, page: text };
    const page = pageAt(index - 1) ?? pageAt(index + 1);
    return page && !isHeading(text) ? { words: text, page } : null;
  });
  // A head's number differs from page to page, unlike the hours beside a table's rows.
  const pages = new Map<string, Set<string>>();
  for (const head of heads) if (head) pages.set(head.words, (pages.get(head.words) ?? new Set()).add(head.page));
  const isFurniture = lines.map(({ text }, index) => {
    const isRepeated = (pages.get(heads[index]?.words ?? text)?.size ?? 0) >= MIN_HEAD_REPEATS;
    return isNumber[index] || (isRepeated && (heads[index] !== null || !isHeading(text)));
  });
  return lines.flatMap((line, index): Line[] => {
    if (isFurniture[index]) return [];
    return [isFurniture[index - 1] ? { ...line, gap: "page" } : line];
  });
}
