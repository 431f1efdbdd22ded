type Unit = { id: number; parentId: number | null; name: string; path: number[] };

/** `depth` counts down from the top; null is the units that have none below them, however deep. */
export type Level<Of> = { depth: number | null; units: Of[] };

/**
 * The ways to cut a part of the tree into cases, so that no case lies within another. The finest comes last. Without
 * `topId` the part is all the units given, whose tops are at depth 0.
 */
export function levelsWithin<Of extends Unit>(all: Of[], topId: number | null): Level<Of>[] {
  const within = all.filter(({ path }) => topId === null || path.includes(topId));
  const ids = new Set(within.map(({ id }) => id));
  const parents = new Set(within.map(({ parentId }) => parentId));
  const depthOf = ({ path }: Unit): number => path.filter((step) => ids.has(step)).length - 1;
  const depths = [...new Set(within.map(depthOf))].sort((a, b) => a - b);
  const levels: Level<Of>[] = depths.map((depth) => ({
    depth,
    units: within.filter((unit) => depthOf(unit) === depth),
  }));
  const lowest = within.filter(({ id }) => !parents.has(id));
  if (new Set(lowest.map(depthOf)).size > 1) levels.push({ depth: null, units: lowest });
  return levels.filter(({ units }) => units.length > 1);
}
