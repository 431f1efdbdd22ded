/** A keyword's cell, by its centre. `x` counts cell widths and `y` rows. */
export type Place = { id: string; x: number; y: number };
export type MapLayout = { places: Place[]; columns: number; rows: number };

const COLUMNS = 9;
/** A row's height as a share of a cell's width. */
const ROW_HEIGHT = 0.7;
const SWEEPS = 80;
const FIRST_THRESHOLD = 2;

/** The cells of a honeycomb, in which every other row is one short. */
function cell(index: number): { x: number; y: number } {
  const perPair = 2 * COLUMNS - 1;
  const inPair = index % perPair;
  const short = inPair >= COLUMNS;
  return { x: short ? inPair - COLUMNS + 1 : inPair + 0.5, y: 2 * Math.floor(index / perPair) + (short ? 1.5 : 0.5) };
}

type Node = Place & { neighbours: Node[] };

function strain({ x, y, neighbours }: Node): number {
  let sum = 0;
  for (const other of neighbours) {
    const [across, down] = [x - other.x, ROW_HEIGHT * (y - other.y)];
    sum += Math.sqrt(across * across + down * down);
  }
  return sum;
}

function swapCells(a: Place, b: Place): void {
  const { x, y } = a;
  a.x = b.x;
  a.y = b.y;
  b.x = x;
  b.y = y;
}

/**
 * Gives each keyword a cell of its own, so that no two labels can collide, then swaps keywords to shorten the edges.
 * A swap may make things worse by a threshold that falls to zero (threshold accepting), which escapes local minima
 * with no random numbers. Weights, which change with use, play no part: one model's map looks the same for every
 * teacher on every day.
 */
export function layOutMap(ids: string[], edges: { from: string; to: string }[]): MapLayout {
  const nodes = ids.map((id, index): Node => ({ id, ...cell(index), neighbours: [] }));
  const linked = new Set(edges.flatMap(({ from, to }) => [`${from} ${to}`, `${to} ${from}`]));
  for (const node of nodes) node.neighbours = nodes.filter(({ id }) => linked.has(`${node.id} ${id}`));

  const pairs = nodes.flatMap((a, index) => nodes.slice(index + 1).map((b) => ({ a, b })));
  for (let sweepsLeft = SWEEPS - 1; sweepsLeft >= 0; sweepsLeft--) {
    const threshold = (FIRST_THRESHOLD * sweepsLeft) / SWEEPS;
    for (const { a, b } of pairs) {
      const before = strain(a) + strain(b);
      swapCells(a, b);
      if (strain(a) + strain(b) >= before + threshold) swapCells(a, b);
    }
  }
  const places = nodes.map(({ id, x, y }) => ({ id, x, y }));
  return { places, columns: COLUMNS, rows: cell(ids.length - 1).y + 0.5 };
}

/** The closest place in the direction of an arrow key. Straying sideways counts double. */
export function placeToward(places: Place[], from: Place, [dx, dy]: readonly [number, number]): Place | undefined {
  const ahead = ({ x, y }: Place): number => (x - from.x) * dx + (y - from.y) * dy;
  const cost = (to: Place): number => ahead(to) + 2 * Math.abs((to.x - from.x) * dy + (to.y - from.y) * dx);
  return places.filter((to) => ahead(to) > 0).sort((a, b) => cost(a) - cost(b))[0];
}
