import { sentences } from "../sentences";
import { endsSentence, type Line } from "./lines";
import { BREAK, HIDDEN } from "./markup";

/** A sentence that is longer is cut, at a comma or a space if it has one. */
export const MAX_PASSAGE_CHARS = 500;

const BULLET =
  /^(?:[-*+] |[>•●○■◆▪·①-⑳]|\d{1,3}(?:[.)] |[、）．]|\.(?=\p{Script=Han}))|[（(](?:\d{1,2}|[一二三四五六七八九十]{1,3}|[a-z])[）)]|第[一二三四五六七八九十百零]{1,7}条 )/u;
const WIDE = /[\u2e80-\u9fff\uff00-\uffef“”‘’]/;
/** In columns, of which a Chinese character takes two. */
const WIDTH = { surelyFull: 60, narrowestPage: 28 };

const widthOf = (text: string): number => 2 * text.length - text.replace(/[\u2e80-\uffef]/g, "").length;

/** The width from which a line that stops in mid-sentence was wrapped. Less than usual if most such lines are equally wide. */
export function wrapWidth(lines: Line[]): number {
  const widths = lines.filter(({ text }) => !endsSentence(text)).map(({ text }) => widthOf(text));
  const median = Uint32Array.from(widths).sort()[widths.length >> 1] ?? 0;
  const alike = widths.filter((width) => Math.abs(width - median) <= 0.1 * median).length;
  const isWrapped = median >= WIDTH.narrowestPage && alike >= 3 && 2 * alike > widths.length;
  return isWrapped ? Math.min(WIDTH.surelyFull, 0.85 * median) : WIDTH.surelyFull;
}

const indentOf = (hidden: string, { start, end }: Line): number => hidden.slice(start, end).search(/\S/);

export function continues(hidden: string, before: Line, line: Line, fullWidth: number): boolean {
  if (endsSentence(before.text) || BULLET.test(line.text)) return false;
  if (hidden.slice(before.start, before.end).includes(BREAK)) return false;
  const isFull = widthOf(before.text) >= fullWidth;
  const readsOn = /[，、,]/.test(before.text.slice(-1)) || /^\p{Ll}/u.test(line.text);
  // An indented line is an answer under its question, unless it is plainly the tail of a word.
  const startsAfresh = indentOf(hidden, line) > indentOf(hidden, before) && !/^.{1,2}[，。；]/.test(line.text);
  if (line.gap !== "blank") return readsOn || (isFull && !startsAfresh);
  // A page break leaves only a blank line. Chinese prose, unlike a title, has commas.
  return isFull && (readsOn || /[，。]/.test(before.text));
}

/** The sentences of lines that make one paragraph. */
export function passagesOf(hidden: string, lines: Line[]): { start: number; end: number; text: string }[] {
  const { text, offsets } = join(hidden, lines);
  let cursor = 0;
  return sentences(text).flatMap((sentence) => {
    const at = text.indexOf(sentence, cursor);
    cursor = at + sentence.length;
    const bullet = BULLET.exec(sentence)?.[0].length ?? 0;
    return cut(text, at + bullet, cursor)
      .map(([from, to]) => {
        const piece = text.slice(from, to);
        const [start, words] = [to - piece.trimStart().length, piece.trim()];
        return { start: offsets[start] ?? 0, end: (offsets[start + words.length - 1] ?? 0) + 1, text: words };
      })
      .filter((passage) => /\p{L}/u.test(passage.text));
  });
}

/** The visible text, and where each of its characters lies in the document. */
function join(hidden: string, lines: Line[]): { text: string; offsets: number[] } {
  const [chars, offsets]: [string[], number[]] = [[], []];
  const add = (char: string, offset: number): void => {
    chars.push(char);
    offsets.push(offset);
  };
  for (const { start, end, text } of lines) {
    const last = chars.at(-1);
    let isSpaced = last !== undefined && last !== "-" && !WIDE.test(last) && !WIDE.test(text.charAt(0));
    const before = chars.length;
    for (let at = start; at < end; at++) {
      const char = hidden.charAt(at);
      if (char === HIDDEN) continue;
      if (char !== BREAK && /\s/.test(char)) {
        isSpaced ||= chars.length > before;
        continue;
      }
      if (isSpaced) add(" ", at);
      add(char === BREAK ? "\n" : char, at);
      isSpaced = false;
    }
  }
  return { text: chars.join(""), offsets };
}

function cut(text: string, start: number, end: number): [number, number][] {
  const pieces: [number, number][] = [];
  let from = start;
  while (end - from > MAX_PASSAGE_CHARS) {
    const window = text.slice(from, from + MAX_PASSAGE_CHARS);
    const pause = ["，", ", ", "、", " "]
      .map((mark) => window.lastIndexOf(mark) + 1)
      .find((at) => at > MAX_PASSAGE_CHARS / 2);
    const to = from + (pause ?? MAX_PASSAGE_CHARS - Number(/[\ud800-\udbff]$/.test(window)));
    pieces.push([from, to]);
    from = to;
  }
  return [...pieces, [from, end]];
}
