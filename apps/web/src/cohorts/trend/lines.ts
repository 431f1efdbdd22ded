import type { Figures } from "../overview";

export type Line = {
  key: string;
  label: string;
  /** CSS. */
  color: string;
  dashed: boolean;
  /** `crowd` is one of too many to tell apart, and `faded` has stepped back behind a highlighted one. */
  weight: "strong" | "normal" | "faded" | "crowd";
  /** For each month. A mean is null where nobody had a level. */
  points: { mean: number | null; count: number }[];
};

type Subject = Pick<Figures, "trend"> & { key: string; label: string };

// The first few avoid the blue, orange and green of the default framework's dimensions. Each is legible as text.
const GROUP_COLORS = [
  "light-dark(#7048c8, #b49cff)",
  "light-dark(#c23a6b, #f58cb0)",
  "light-dark(#7d7400, #cfc64f)",
  "light-dark(#0a7ea0, #62cdee)",
  "light-dark(#96582e, #d9a27a)",
  "light-dark(#3d8040, #82cc85)",
];

/** Each colour serves twice, solid and dashed. */
const MAX_DISTINCT_LINES = 2 * GROUP_COLORS.length;

export function pointsOf(trend: Figures["trend"], dimensionIndex: number): Line["points"] {
  return trend.map(({ means, counts }) => ({
    mean: means[dimensionIndex] ?? null,
    count: counts[dimensionIndex] ?? 0,
  }));
}

/** A line for each group in one dimension. Past a dozen they become a grey crowd, from which one can be picked out. */
export function groupLines(groups: Subject[], dimensionIndex: number, highlightedKey: string | undefined): Line[] {
  const crowded = groups.length > MAX_DISTINCT_LINES;
  return groups.map(({ key, label, trend }, index) => {
    const line = { key, label, points: pointsOf(trend, dimensionIndex) };
    const highlighted = key === highlightedKey;
    if (crowded) {
      const color = highlighted ? "var(--color-accent)" : "var(--color-line-strong)";
      return { ...line, color, dashed: false, weight: highlighted ? "strong" : "crowd" };
    }
    return {
      ...line,
      color: GROUP_COLORS[index % GROUP_COLORS.length] as string,
      dashed: index >= GROUP_COLORS.length,
      weight: highlighted ? "strong" : highlightedKey === undefined ? "normal" : "faded",
    };
  });
}

/** A month with a gap on both sides has no line through it, and needs a dot to be seen. */
export function standsAlone(points: Line["points"], index: number): boolean {
  const known = (at: number): boolean => typeof points[at]?.mean === "number";
  return known(index) && !known(index - 1) && !known(index + 1);
}
