import type { Keyword } from "@teachline/domain/keyword";

/** A keyword's cell, by its centre. `x` counts cell widths and `y` rows. */
export type Place = { id: string; x: number; y: number };
export type MapLayout = { places: Place[]; columns: number; rows: number };

const REGION_COLUMNS = 3;
/** A row's height as a share of a cell's width. */
const ROW_HEIGHT = 0.65;

/** The cells of a honeycomb whose rows hold three and two by turns. */
function cell(region: number, index: number): { x: number; y: number } {
  const perPair = 2 * REGION_COLUMNS - 1;
  const inPair = index % perPair;
  const short = inPair >= REGION_COLUMNS;
  const column = short ? inPair - REGION_COLUMNS + 1 : inPair + 0.5;
  return { x: region * REGION_COLUMNS + column, y: 2 * Math.floor(index / perPair) + (short ? 1.5 : 0.5) };
}

function swapCells(a: Place, b: Place): void {
  [a.x, a.y, b.x, b.y] = [b.x, b.y, a.x, a.y];
}

/**
 * Gives each keyword a cell of its own in its dimension's region, so that no two labels can collide, then swaps
 * keywords within a region for as long as that shortens the edges. It reads no weights, which change with use:
 * the map of one model looks the same for every teacher on every day.
 */
export function layOutMap(
  keywords: Pick<Keyword, "id" | "dimension">[],
  edges: { from: string; to: string }[],
): MapLayout {
  const regions = [...new Set(keywords.map(({ dimension }) => dimension))].map((dimension, region) =>
    keywords
      .filter((keyword) => keyword.dimension === dimension)
      .map(({ id }, index) => ({ id, ...cell(region, index) })),
  );
  const places = regions.flat();
  const linked = new Set(edges.flatMap(({ from, to }) => [`${from} ${to}`, `${to} ${from}`]));
  const neighbours = new Map(places.map((a) => [a, places.filter((b) => linked.has(`${a.id} ${b.id}`))]));
  const strain = (a: Place): number =>
    (neighbours.get(a) ?? []).reduce((sum, b) => sum + (a.x - b.x) ** 2 + (ROW_HEIGHT * (a.y - b.y)) ** 2, 0);

  const pairs = regions.flatMap((region) =>
    region.flatMap((a, index) => region.slice(index + 1).map((b) => [a, b] as const)),
  );
  for (let improved = true; improved; ) {
    improved = false;
    for (const [a, b] of pairs) {
      const before = strain(a) + strain(b);
      swapCells(a, b);
      if (strain(a) + strain(b) < before - 1e-9) improved = true;
      else swapCells(a, b);
    }
  }
  return { places, columns: regions.length * REGION_COLUMNS, rows: Math.max(...places.map(({ y }) => y)) + 0.5 };
}

/** The closest place in the direction of an arrow key. Straying sideways counts double. */
export function placeToward(places: Place[], from: Place, [dx, dy]: readonly [number, number]): Place | undefined {
  const ahead = ({ x, y }: Place): number => (x - from.x) * dx + (y - from.y) * dy;
  const cost = (to: Place): number => ahead(to) + 2 * Math.abs((to.x - from.x) * dy + (to.y - from.y) * dx);
  return places.filter((to) => ahead(to) > 0).sort((a, b) => cost(a) - cost(b))[0];
}
