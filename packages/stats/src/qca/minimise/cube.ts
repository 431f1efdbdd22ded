import { MAX_CONDITIONS } from "../settings";

/** A conjunction: `mask` has a bit for each condition in it, and `value` for those of them that are present. */
export type Cube = { mask: number; value: number };

/** The first condition is the highest bit, so that a row's number in binary is its configuration. */
export function bitOf(position: number, conditionCount: number): number {
  return 1 << (conditionCount - 1 - position);
}

export function keyOf({ mask, value }: Cube): number {
  return mask * 2 ** MAX_CONDITIONS + value;
}

/** The same for the same set of cubes. */
export function cubesKey(cubes: Cube[]): string {
  return [...new Set(cubes.map(keyOf))].sort((a, b) => a - b).join();
}

/** Whether every row of `inner` is one of `outer`. */
export function contains(outer: Cube, inner: Cube): boolean {
  return (outer.mask & ~inner.mask) === 0 && (inner.value & outer.mask) === outer.value;
}

/**
 * Fiss's core conditions: those that an intermediate term has from the parsimonious terms that contain it. It may
 * instead straddle several, as `A*B` lies half in `A*C` and half in `B*~C`, and then has them from all that it meets.
 */
export function coreOf(term: Cube, parsimonious: Cube[]): Cube {
  const around = parsimonious.filter((short) => contains(short, term));
  const meets = (short: Cube): boolean => ((short.value ^ term.value) & short.mask & term.mask) === 0;
  const sources = around.length > 0 ? around : parsimonious.filter(meets);
  const mask = term.mask & sources.reduce((all, short) => all | short.mask, 0);
  return { mask, value: term.value & mask };
}

/**
 * Ragin and Sonnett's easy counterfactuals. A complex term that lies within a parsimonious one may drop each condition
 * that the latter does without, if its state there is the unexpected one. A term that drops nothing assumes
 * nothing, and is left out.
 */
export function easyCubes(complex: Cube[], parsimonious: Cube[], unexpected: Cube): Cube[] {
  return complex.flatMap((long) => {
    const droppable = unexpected.mask & ~(long.value ^ unexpected.value);
    return parsimonious
      .filter((short) => contains(short, long))
      .map((short) => {
        const mask = short.mask | (long.mask & ~droppable);
        return { mask, value: long.value & mask };
      })
      .filter(({ mask }) => mask !== long.mask);
  });
}
