/** The same for a part of any length, which would otherwise hint at a name. */
const MASK = "███";

/** `text.slice(start, end)`. */
export type Span = { start: number; end: number };

/** In order, with those that touch or overlap made one. */
export function mergeSpans(spans: Span[]): Span[] {
  const merged: Span[] = [];
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else merged.push({ start, end });
  }
  return merged;
}

export function maskText(text: string, masks: Span[]): string {
  const merged = mergeSpans(masks);
  const before = merged.map(({ start }, place) => text.slice(merged[place - 1]?.end, start));
  return [...before, text.slice(merged.at(-1)?.end)].join(MASK);
}

export function occurrences(text: string, part: string): Span[] {
  const found: Span[] = [];
  for (let at = part ? text.indexOf(part) : -1; at >= 0; at = text.indexOf(part, at + 1)) {
    found.push({ start: at, end: at + part.length });
  }
  return found;
}

/** The masks that turn `text` into `masked`, for a comment of which only the two are stored. */
export function masksBetween(text: string, masked: string): Span[] {
  const [first = "", ...rest] = masked.split(MASK);
  let at = first.length;
  return rest.map((shown, place) => {
    const start = at;
    const end = place === rest.length - 1 ? text.length - shown.length : text.indexOf(shown, start + 1);
    at = end + shown.length;
    return { start, end };
  });
}
