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
