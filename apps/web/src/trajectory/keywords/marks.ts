import type { KeywordScore } from "@teachline/domain/scoring";

export const LEVEL_MARKS = ["strong", "typical", "weak", "inferred", "unknown"] as const;
export const CHANGE_MARKS = ["leap", "rise", "steady", "fall", "new", "unknown"] as const;
export type Mark = (typeof LEVEL_MARKS | typeof CHANGE_MARKS)[number];

export const STANDS_OUT_POINTS = 5;
export const MOVED_POINTS = 2;
/** How many of the largest gains are picked out. Evidence lifts related keywords too, so often all of them rise. */
const LEAPS = 10;

/** A keyword as the map draws it. `change` is null unless two dates are compared and both have a level. */
export type MarkedKeyword = KeywordScore & { mark: Mark; change: number | null };

/** Strong and weak are relative to the teacher's own rated keywords, never to other people. */
export function markLevels(scores: KeywordScore[]): MarkedKeyword[] {
  const rated = scores.flatMap(({ basis, estimate }) => (basis === "rated" && estimate ? [estimate.level] : []));
  const mean = rated.reduce((sum, level) => sum + level, 0) / rated.length;

  function markOf({ basis, estimate }: KeywordScore): Mark {
    if (!estimate) return "unknown";
    if (basis === "inferred") return "inferred";
    if (Math.abs(estimate.level - mean) < STANDS_OUT_POINTS) return "typical";
    return estimate.level > mean ? "strong" : "weak";
  }
  return scores.map((score) => ({ ...score, mark: markOf(score), change: null }));
}

function markOfChange(points: number, leapPoints: number): Mark {
  if (Math.abs(points) < MOVED_POINTS) return "steady";
  if (points < 0) return "fall";
  return points > leapPoints ? "leap" : "rise";
}

export function markChanges(scores: (KeywordScore & { change: number | null })[]): MarkedKeyword[] {
  const leapPoints = scores.map(({ change }) => change ?? 0).sort((a, b) => b - a)[LEAPS] ?? Infinity;
  return scores.map((score) => {
    if (!score.estimate) return { ...score, mark: "unknown" };
    return { ...score, mark: score.change === null ? "new" : markOfChange(score.change, leapPoints) };
  });
}
