/** A dimension's fixed colour, as CSS. It is for marks, and too light for text. */
export function dimensionColor(dimensionId: string): string {
  return `var(--dimension-${dimensionId}, var(--color-accent))`;
}
