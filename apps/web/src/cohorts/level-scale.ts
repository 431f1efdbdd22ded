export type Scale = { min: number; max: number };

const STEP = 5;
const MIN_SPAN = 20;
/** A scale wider than this ends on whole tens. */
export const WIDE_SPAN = 40;

/** A part of the 0-100 scale that holds every level, and is wide enough that a point or two does not look like a gulf. */
export function levelScale(levels: (number | null)[]): Scale {
  const known = levels.filter((level) => level !== null);
  if (known.length === 0) return { min: 0, max: 100 };
  const [low, high] = [Math.min(...known), Math.max(...known)];
  let min = STEP * Math.floor(low / STEP);
  let max = STEP * Math.ceil(high / STEP);
  while (max - min < MIN_SPAN) {
    if (max === 100 || (min > 0 && low - min <= max - high)) min -= STEP;
    else max += STEP;
  }
  return max - min > WIDE_SPAN ? { min: 10 * Math.floor(min / 10), max: 10 * Math.ceil(max / 10) } : { min, max };
}

/** Centred on zero, so that equal rises and falls look equally strong. */
export function changeScale(changes: (number | null)[]): Scale {
  const max = STEP * Math.max(1, ...changes.map((change) => Math.ceil(Math.abs(change ?? 0) / STEP)));
  return { min: -max, max };
}
