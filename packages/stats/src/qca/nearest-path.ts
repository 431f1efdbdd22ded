import { literalMemberships, total } from "./fit";
import type { Literal, Model, Tabulation } from "./types";

/** `membership` is the case's in the state that the path asks for: it is met above 0.5. */
export type Standing = Literal & { membership: number };

export type PathDistance = {
  /** The term's position in the model. */
  path: number;
  membership: number;
  has: Standing[];
  /** Empty if the case is on the path. The nearest to being met comes first. */
  lacks: Standing[];
  /** How far the lacking memberships are below 0.5, in all. */
  shortfall: number;
};

/** A model's paths as one case sees them: first the one that lacks the fewest conditions, and then by the least. */
export function nearestPaths(
  { conditions }: Pick<Tabulation, "conditions">,
  model: Model,
  caseIndex: number,
): PathDistance[] {
  if (conditions[0]?.memberships[caseIndex] === undefined) throw new RangeError(`There is no case ${caseIndex}.`);
  return model.terms
    .map(({ literals }, path) => {
      const standings = literals.map((literal) => ({
        ...literal,
        membership: literalMemberships(conditions, literal)[caseIndex] as number,
      }));
      const lacks = standings.filter(({ membership }) => membership < 0.5).sort((a, b) => b.membership - a.membership);
      return {
        path,
        membership: Math.min(1, ...standings.map(({ membership }) => membership)),
        has: standings.filter(({ membership }) => membership > 0.5),
        lacks,
        shortfall: total(lacks.map(({ membership }) => 0.5 - membership)),
      };
    })
    .sort((a, b) => a.lacks.length - b.lacks.length || a.shortfall - b.shortfall || b.membership - a.membership);
}
