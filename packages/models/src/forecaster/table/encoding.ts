import { groupBy } from "@teachline/domain/group-by";
import type { Rows } from "../network/network";

export type Value = number | string | null;

/** How one column of a table becomes features. `strength` is the share of the target's variance that it explains alone. */
export type Encoding = { column: number; strength: number } & ({ edges: number[] } | { categories: string[] });

const MAX_BINS = 40;
const MAX_CATEGORIES = 60;
const MIN_BIN_ROWS = 12;
/** A cut must explain this many times the variance of one row, which chance seldom does. */
const MIN_CUT_GAIN = 8;

/** Fit it on training rows alone. A column is numeric if it holds no text. */
export function fitEncodings(rows: Value[][], targets: Float32Array): Encoding[] {
  const mean = targets.reduce((sum, target) => sum + target, 0) / targets.length;
  const variance = targets.reduce((sum, target) => sum + (target - mean) ** 2, 0) / targets.length || 1;
  return (rows[0] ?? []).flatMap((_, column): Encoding | [] => {
    const byValue = groupBy(rows.keys(), (row) => rows[row]?.[column] ?? null);
    if (byValue.size < 2) return [];
    const cells = [...byValue].map(([value, members]) => ({
      value,
      count: members.length,
      sum: members.reduce((sum, row) => sum + ((targets[row] as number) - mean) / Math.sqrt(variance), 0),
    }));
    if (cells.some(({ value }) => typeof value === "string")) {
      const common = cells
        .filter(({ count }) => count > 1)
        .sort((a, b) => b.count - a.count)
        .slice(0, MAX_CATEGORIES);
      if (common.length === 0) return [];
      const explained = common.reduce((all, { sum, count }) => all + sum ** 2 / count - 1, 0);
      return { column, strength: explained / rows.length, categories: common.map(({ value }) => categoryOf(value)) };
    }
    const known = cells.filter((cell): cell is Cell => cell.value !== null).sort((a, b) => a.value - b.value);
    // A column with one number says only whether it is there.
    if (known.length === 1) return { column, strength: 0, categories: [categoryOf(null)] };
    const { edges, explained } = cut(known);
    return { column, strength: explained / rows.length, edges };
  });
}

const categoryOf = (value: Value): string => String(value ?? "").toLowerCase();

type Cell = { value: number; count: number; sum: number };

/** Bin edges where the target changes most, found as a regression tree on this one column would. */
function cut(cells: Cell[]): { edges: number[]; explained: number } {
  const bins = [{ from: 0, to: cells.length, ...bestCut(cells, 0, cells.length) }];
  const edges = new Set([cells[0], cells.at(-1)].map((cell) => (cell as Cell).value));
  let explained = 0;
  while (bins.length < MAX_BINS) {
    bins.sort((a, b) => a.gain - b.gain);
    const { from, to, at, gain } = bins.pop() as (typeof bins)[number];
    if (gain < MIN_CUT_GAIN) break;
    explained += gain;
    // Both neighbours are edges, so that the network can make a step there as well as a bend.
    edges.add((cells[at - 1] as Cell).value).add((cells[at] as Cell).value);
    bins.push({ from, to: at, ...bestCut(cells, from, at) }, { from: at, to, ...bestCut(cells, at, to) });
  }
  return { edges: [...edges].sort((a, b) => a - b), explained };
}

function bestCut(cells: Cell[], from: number, to: number): { at: number; gain: number } {
  const part = cells.slice(from, to);
  const [count, sum] = [part.reduce((all, cell) => all + cell.count, 0), part.reduce((all, cell) => all + cell.sum, 0)];
  let best = { at: from, gain: 0 };
  let [leftCount, leftSum] = [0, 0];
  for (const [index, cell] of part.entries()) {
    leftCount += cell.count;
    leftSum += cell.sum;
    if (Math.min(leftCount, count - leftCount) < MIN_BIN_ROWS) continue;
    const gain = leftSum ** 2 / leftCount + (sum - leftSum) ** 2 / (count - leftCount) - sum ** 2 / count;
    if (gain > best.gain) best = { at: from + index + 1, gain };
  }
  return best;
}

/**
 * A category is a 1 among zeros. A number is piecewise linear (Gorishniy, Rubachev and Babenko, 2022): 1 for each bin
 * below it, and how far it is through its own. A missing number stays missing, for preprocessing to fill.
 */
export function encode(encodings: Encoding[], rows: Value[][]): Rows {
  const widthOf = (one: Encoding): number => ("edges" in one ? one.edges.length - 1 : one.categories.length);
  const featureCount = encodings.reduce((sum, one) => sum + widthOf(one), 0);
  const features = new Float32Array(rows.length * featureCount);
  let offset = 0;
  for (const encoding of encodings) {
    for (const [row, values] of rows.entries()) {
      const [value, start] = [values[encoding.column] ?? null, row * featureCount + offset];
      if ("categories" in encoding) {
        const place = encoding.categories.indexOf(categoryOf(value));
        if (place >= 0) features[start + place] = 1;
        continue;
      }
      for (let bin = 0; bin < encoding.edges.length - 1; bin++) {
        const [low, high] = [encoding.edges[bin] as number, encoding.edges[bin + 1] as number];
        features[start + bin] =
          typeof value === "number" ? Math.min(1, Math.max(0, (value - low) / (high - low))) : Number.NaN;
      }
    }
    offset += widthOf(encoding);
  }
  return { features, featureCount };
}
