import { quantileSorted } from "simple-statistics";
import type { Anchors } from "./types";

const TAIL = 0.05;

/**
 * Anchors from the data alone: about the 5th and 95th percentiles, and a crossover in the gap between two values that
 * splits the cases most evenly, so that no case sits on it. Null if the values do not differ.
 */
export function suggestAnchors(values: (number | null)[], direction: "rising" | "falling" = "rising"): Anchors | null {
  const sorted = values.filter((value): value is number => Number.isFinite(value)).sort((a, b) => a - b);
  const at = (index: number): number => sorted[index] as number;
  // A gap of rounding error, as between 0.3 and 0.1 + 0.2, is no gap.
  const smallestGap = 1e-9 * Math.max(Math.abs(at(0)), Math.abs(at(sorted.length - 1)));
  const [split] = [...sorted.keys()]
    .filter((index) => index > 0 && at(index) - at(index - 1) > smallestGap)
    .sort((a, b) => Math.abs(2 * a - sorted.length) - Math.abs(2 * b - sorted.length));
  if (split === undefined) return null;

  const [below, above] = [at(split - 1), at(split)];
  const crossover = roundedWithin((below + above) / 2, (above - below) / 4);
  const outer = (value: number): number => roundedWithin(value, Math.abs(value - crossover) / 50);
  const low = outer(Math.min(below, quantileSorted(sorted, TAIL)));
  const high = outer(Math.max(above, quantileSorted(sorted, 1 - TAIL)));
  return direction === "rising" ? { out: low, crossover, in: high } : { out: high, crossover, in: low };
}

/** With as few digits as keep it that close. */
function roundedWithin(value: number, tolerance: number): number {
  if (Math.abs(value) <= tolerance) return 0;
  for (let digits = 1; digits < 17; digits++) {
    const rounded = Number(value.toPrecision(digits));
    if (Math.abs(rounded - value) <= tolerance) return rounded;
  }
  return value;
}
