import { pathMemberships } from "./fit";
import type { Literal, Tabulation } from "./types";

/**
 * Where a case lies in a path's XY plot, after Schneider and Rohlfing.
 * - `typical`: in the path and the outcome, and no more in the path than in the outcome.
 * - `deviant-in-degree`: in both, but more in the path.
 * - `deviant-in-kind`: in the path, without the outcome. It speaks against the path.
 * - `other-path`: has the outcome outside this path, but in another of the model.
 * - `unexplained`: has the outcome, and is in no path of the model.
 * - `irrelevant`: in neither.
 */
export type CaseRole =
  "typical" | "deviant-in-degree" | "deviant-in-kind" | "other-path" | "unexplained" | "irrelevant";

/** `x` is the membership in the path and `y` in the outcome. */
export type PathPoint = { case: number; x: number; y: number; role: CaseRole };

/** `points` follow the order of the cases. The lists hold their positions, the clearest example first. */
export type PathCases = { points: PathPoint[]; typical: number[]; deviant: number[] };

export type ModelCases = { paths: PathCases[]; unexplained: number[] };

type Paths = { terms: { literals: Literal[] }[] };

/** Describes the paths from `from` up to `to`, though a case is unexplained only if no path at all has it. */
export function describePaths(
  { conditions, outcome }: Pick<Tabulation, "conditions" | "outcome">,
  model: Paths,
  { from, to }: { from?: number; to?: number } = {},
): ModelCases {
  const ys = outcome.memberships;
  const memberships = model.terms.map(({ literals }) => pathMemberships(conditions, literals));
  const isCovered = ys.map((_, index) => memberships.some((xs) => (xs[index] as number) > 0.5));
  const paths = memberships.slice(from, to).map((xs) => {
    const points = xs.map((x, index) => {
      const y = ys[index] as number;
      return { case: index, x, y, role: roleOf(x, y, isCovered[index] ?? false) };
    });
    const ranked = (role: CaseRole, distance: (point: PathPoint) => number): number[] =>
      points
        .filter((point) => point.role === role)
        .sort((a, b) => distance(a) - distance(b))
        .map((point) => point.case);
    // The best typical case is near the diagonal and high on it, and the worst deviant one far below it.
    return {
      points,
      typical: ranked("typical", ({ x, y }) => y - x + (1 - x)),
      deviant: ranked("deviant-in-kind", ({ x, y }) => y - x),
    };
  });
  const unexplained = [...ys.keys()]
    .filter((index) => (ys[index] as number) > 0.5 && !isCovered[index])
    .sort((a, b) => (ys[b] as number) - (ys[a] as number));
  return { paths, unexplained };
}

function roleOf(x: number, y: number, isCovered: boolean): CaseRole {
  if (x > 0.5 && y <= 0.5) return "deviant-in-kind";
  // 1 - 0.3 and 0.7 differ in their last bit.
  if (x > 0.5) return x <= y + 1e-12 ? "typical" : "deviant-in-degree";
  if (y <= 0.5) return "irrelevant";
  return isCovered ? "other-path" : "unexplained";
}
