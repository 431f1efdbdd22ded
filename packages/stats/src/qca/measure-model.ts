import { Overlap, pathMemberships, total, writeTerm } from "./fit";
import { bitOf, type Cube, keyOf } from "./minimise/cube";
import type { FuzzySet, Literal, Model, Tabulation, Term } from "./types";

/** A model's figures, with its cubes in the order of its terms. */
export type Measured = { cubes: Cube[]; model: Model };

type Path = Omit<Term, "uniqueCoverage"> & { cube: Cube; memberships: number[] };

export function literalsOf({ mask, value }: Cube, conditions: FuzzySet[]): Literal[] {
  return conditions.flatMap(({ name }, position) => {
    const bit = bitOf(position, conditions.length);
    return mask & bit ? { condition: name, present: (value & bit) !== 0 } : [];
  });
}

/** Models share most of their terms, so the function returned measures each term once. */
export function modelMeasurer({ conditions, outcome }: Tabulation): (cubes: Cube[]) => Measured {
  const ys = outcome.memberships;
  const outcomeSize = total(ys);
  const known = new Map<number, Path>();

  function pathOf(cube: Cube): Path {
    let path = known.get(keyOf(cube));
    if (path) return path;
    const literals = literalsOf(cube, conditions);
    const memberships = pathMemberships(conditions, literals);
    const { fit, shared } = Overlap.of(memberships, ys);
    path = { cube, memberships, term: writeTerm(literals), literals, ...fit, rawCoverage: shared / outcomeSize };
    known.set(keyOf(cube), path);
    return path;
  }

  return (cubes) => {
    const paths = cubes.map(pathOf).sort((a, b) => b.rawCoverage - a.rawCoverage || keyOf(a.cube) - keyOf(b.cube));
    const overlap = new Overlap();
    // Unique coverage is what the model loses without a term: in each case, the best term's lead over the next.
    const leads = paths.map(() => 0);
    for (let at = 0; at < ys.length; at++) {
      let best = 0;
      let next = 0;
      let leader = 0;
      for (let index = 0; index < paths.length; index++) {
        const x = (paths[index] as Path).memberships[at] as number;
        next = Math.max(next, Math.min(best, x));
        if (x > best) leader = index;
        best = Math.max(best, x);
      }
      const y = ys[at] as number;
      overlap.add(best, y);
      leads[leader] = (leads[leader] as number) + Math.min(best, y) - Math.min(next, y);
    }
    const terms = paths.map(({ term, literals, consistency, pri, rawCoverage }, index) => {
      const uniqueCoverage = Math.max(0, leads[index] as number) / outcomeSize;
      return { term, literals, consistency, pri, rawCoverage, uniqueCoverage };
    });
    return {
      cubes: paths.map(({ cube }) => cube),
      model: { terms, ...overlap.fit, coverage: overlap.shared / outcomeSize },
    };
  };
}

/** Fewer terms, then fewer conditions in them, then higher coverage and consistency. */
export function simplestFirst({ model: a }: Measured, { model: b }: Measured): number {
  const length = ({ terms }: Model): number => total(terms.map(({ literals }) => literals.length));
  return (
    a.terms.length - b.terms.length || length(a) - length(b) || b.coverage - a.coverage || b.consistency - a.consistency
  );
}
