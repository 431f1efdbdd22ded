import type { Tokens } from "../../encoder/tokenizer";

/** Tokens `from` up to `to`. */
export type Range = { from: number; to: number };
/** The network reads the whole window, and is believed only about its `core`. */
export type Window = Range & { core: Range };

const LINE_END = /[\n\r\v\f\u0085\u2028\u2029]/;
/** Only stops that no name contains: not those of "St. Louis" or "J. K. Rowling". */
const SURE_STOP = /(?:[。！？；]|(?<![\p{L}.])\p{Ll}{4,}[.!?]\s)\s*$/u;
const LOOK_BACK = 24;

/** The stretches that no entity crosses: lines, and the sentences of a line of more than `size` tokens. */
export function passagesOf(text: string, { starts, ends }: Tokens, size: number): Range[] {
  const split = ({ from, to }: Range, breaksBefore: (at: number) => boolean): Range[] => {
    const ranges = [{ from, to }];
    for (let at = from + 1; at < to; at++) {
      if (!breaksBefore(at)) continue;
      (ranges.at(-1) as Range).to = at;
      ranges.push({ from: at, to });
    }
    return ranges;
  };
  if (starts.length === 0) return [];
  const afterStop = (at: number): boolean =>
    SURE_STOP.test(text.slice(Math.max(0, (starts[at] as number) - LOOK_BACK), starts[at]));
  return split({ from: 0, to: starts.length }, (at) => LINE_END.test(text.slice(ends[at - 1], starts[at]))).flatMap(
    (line) => (line.to - line.from > size ? split(line, afterStop) : [line]),
  );
}

/** Overlapping windows whose cores tile the passage. A core has an eighth of a window around it, or the passage's end. */
export function windowsOf(passage: Range, size: number): Window[] {
  const margin = Math.floor(size / 8);
  const windows: Window[] = [];
  for (let covered = passage.from; covered < passage.to; ) {
    const from = Math.max(passage.from, covered - margin);
    const to = Math.min(passage.to, from + size);
    const core = { from: covered, to: to === passage.to ? to : to - margin };
    windows.push({ from, to, core });
    covered = core.to;
  }
  return windows;
}
