import { OPTION_LETTERS } from "./question";

/** A letter that may begin an option, as in `A.`, `A、`, `a)` or `（A）`. */
const MARKER = /(?<![A-Za-z(（])[(（]?([A-Za-zＡ-Ｚ])[ \t]?[.．、:：)）]/g;

type Marker = { letter: string; start: number; end: number; beginsLine: boolean };

/** `stray` is the letter of a line that looks like an option but is out of sequence. */
export type Split = { stem: string; options: string[]; stray?: string };

/**
 * Options may stand on lines of their own or run on, and a question may itself hold "A." or "A、B". So every A is tried
 * as the first option, and the one that gives most options wins: first one that begins a line, then the latest.
 */
export function splitOptions(text: string): Split {
  const markers = [...text.matchAll(MARKER)].map((match) => ({
    letter: (match[1] ?? "").normalize("NFKC"),
    start: match.index,
    end: match.index + match[0].length,
    beginsLine: text[match.index - 1] === "\n",
  }));
  const textsOf = (run: Marker[]): string[] =>
    run.map((marker, index) => text.slice(marker.end, run[index + 1]?.start).trim());
  const merit = (run: Marker[]): number => 2 * run.length + Number(run[0]?.beginsLine);
  const [best = []] = markers
    .filter((marker) => marker.letter.toUpperCase() === "A")
    .map((first) => runFrom(first, markers))
    .filter((run) => run[0]?.beginsLine || (run.length > 1 && textsOf(run).every(Boolean)))
    .reverse()
    .sort((a, b) => merit(b) - merit(a));
  const stray = markers.find(
    (marker) => marker.beginsLine && !best.includes(marker) && (best.length > 0 || /^[B-D]$/.test(marker.letter)),
  );
  return { stem: text.slice(0, best[0]?.start).trim(), options: textsOf(best), stray: stray?.letter };
}

function runFrom(first: Marker, markers: Marker[]): Marker[] {
  const run = [first];
  for (let last = first; run.length < OPTION_LETTERS.length; run.push(last)) {
    const letter = String.fromCharCode(last.letter.charCodeAt(0) + 1);
    const later = markers.filter((marker) => marker.start >= last.end && marker.letter === letter);
    const next = later.find((marker) => marker.beginsLine) ?? later[0];
    if (!next) break;
    last = next;
  }
  return run;
}
