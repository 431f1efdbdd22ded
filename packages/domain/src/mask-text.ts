/** The same for a part of any length, which would otherwise hint at a name. */
export const MASK = "███";

/** Hides every occurrence of each part. Parts that touch or overlap share one mask. */
export function maskText(text: string, parts: string[]): string {
  const hidden = new Uint8Array(text.length);
  for (const part of parts.filter(Boolean)) {
    for (let at = text.indexOf(part); at >= 0; at = text.indexOf(part, at + 1)) hidden.fill(1, at, at + part.length);
  }
  return text
    .split("")
    .map((unit, at) => (hidden[at] ? (hidden[at - 1] ? "" : MASK) : unit))
    .join("");
}

/** The parts that `masked` hides of `text`, so that a moderator can go on from an earlier mask. */
export function maskedParts(text: string, masked: string): string[] {
  const [first = "", ...rest] = masked.split(MASK);
  let at = first.length;
  const parts = rest.map((shown, place) => {
    const end = place === rest.length - 1 ? text.length - shown.length : text.indexOf(shown, at + 1);
    const part = text.slice(at, end);
    at = end + shown.length;
    return part.trim();
  });
  return [...new Set(parts)].filter(Boolean);
}
