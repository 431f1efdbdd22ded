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
  const heads = lines.map(({ text }, index) => {
    if (isNumber[index] || text.length > MAX_HEAD_CHARS || endsSentence(text) || /^#|[，。]/.test(text)) return null;
    const words = text.replace(EDGE_NUMBER, "");
    if (words !== text && !NUMBERED_THING.test(words)) return words;
    return (isNumber[index - 1] || isNumber[index + 1]) && !isHeading(text) ? text : null;
  });
  const repeats = new Map<string | null, number>();
  for (const head of heads) repeats.set(head, (repeats.get(head) ?? 0) + 1);
  const isFurniture = lines.map(
    ({ text }, index) => isNumber[index] || (repeats.get(heads[index] ?? text) ?? 0) >= MIN_HEAD_REPEATS,
  );
  return lines.flatMap((line, index): Line[] => {
    if (isFurniture[index]) return [];
    return [isFurniture[index - 1] ? { ...line, gap: "page" } : line];
  });
}
