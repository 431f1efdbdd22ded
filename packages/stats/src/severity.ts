// score = the lesson's own level − the rater's severity + error, with severity ~ N(0, τ²) and error ~ N(0, σ²).
// Lessons are fixed effects, so only differences within a lesson count: a rater who is sent to weak lessons is not harsh.

import { mean, sum } from "simple-statistics";
import { conjugateGradients } from "./conjugate-gradients";
import { Laplacian } from "./laplacian";
import { linkedGroups } from "./linked-groups";

/** The scores that different raters gave one lesson. */
export type SharedLesson = { rater: string; score: number }[];

export type Severity = {
  rater: string;
  /** Points below the average of the raters they are linked to. */
  severity: number;
  /** The 95% interval. Each costs a pass over the group's links, so it is worked out only when asked for. */
  interval(): { low: number; high: number };
  lessons: number;
  /** Severities compare only within a group: no chain of shared lessons leads out of it. */
  group: number;
  groupSize: number;
};

const Z_95 = 1.959964;
const EM_ROUNDS = 200;
/** A round that moves the variances by less than this share is the last. */
const SETTLED = 1e-10;
/** How many raters' worth of weight the prior spread has. It keeps a few raters from giving τ = 0, and false certainty. */
const PRIOR_WEIGHT = 2;

/** The normal equations are (L + σ²/τ² I) s = b, where each lesson of k raters adds I − 1/k to L, and b sums their shortfalls. */
type Group = { raters: string[]; lessons: number[]; laplacian: Laplacian; totals: Float64Array };
type Variances = { severity: number; error: number };

/** Best linear unbiased predictions, which shrink towards zero. `priorSpread` is a likely τ and σ, in points. */
export function estimateSeverities(lessons: SharedLesson[], priorSpread: number): Severity[] {
  const shared = lessons.filter((lesson) => lesson.length > 1);
  const groups = splitByLinks(shared).map(toEquations);
  const variances = fit(shared, groups, priorSpread ** 2);
  const ratio = variances.error / variances.severity;
  return groups.flatMap(({ raters, lessons: counts, laplacian, totals }, group) => {
    const severities = conjugateGradients((x) => laplacian.times(x, ratio), totals);
    return raters.map((rater, index) => {
      const severity = severities[index] as number;
      const interval: Severity["interval"] = () => {
        // The variance is around the group's own average, of which the lessons say nothing.
        const margin = Z_95 * Math.sqrt(variances.error * laplacian.inverseEntry(index, ratio));
        return { low: severity - margin, high: severity + margin };
      };
      return { rater, severity, interval, lessons: counts[index] as number, group, groupSize: raters.length };
    });
  });
}

function splitByLinks(lessons: SharedLesson[]): SharedLesson[][] {
  const links = linkedGroups<string>();
  const firstRater = (lesson: SharedLesson): string => lesson[0]?.rater as string;
  for (const lesson of lessons) for (const { rater } of lesson) links.link(firstRater(lesson), rater);
  const groups = new Map<string, SharedLesson[]>();
  for (const lesson of lessons) {
    const key = links.groupOf(firstRater(lesson));
    const group = groups.get(key) ?? [];
    groups.set(key, group);
    group.push(lesson);
  }
  return [...groups.values()];
}

/** How far below the lesson's mean each rater scored it. */
function shortfalls(lesson: SharedLesson): number[] {
  const average = mean(lesson.map(({ score }) => score));
  return lesson.map(({ score }) => average - score);
}

function toEquations(lessons: SharedLesson[]): Group {
  const places = new Map<string, number>();
  for (const lesson of lessons) for (const { rater } of lesson) places.set(rater, places.get(rater) ?? places.size);
  const raters = [...places.keys()];
  const rows = raters.map(() => new Map<number, number>());
  const totals = new Float64Array(raters.length);
  const counts = raters.map(() => 0);
  for (const lesson of lessons) {
    const present = lesson.map(({ rater }) => places.get(rater) as number);
    for (const [index, shortfall] of shortfalls(lesson).entries()) {
      const place = present[index] as number;
      const row = rows[place] as Map<number, number>;
      totals[place] = (totals[place] as number) + shortfall;
      counts[place] = (counts[place] as number) + 1;
      for (const column of present)
        row.set(column, (row.get(column) ?? 0) + Number(place === column) - 1 / lesson.length);
    }
  }
  return { raters, lessons: counts, laplacian: new Laplacian(rows), totals };
}

/**
 * Restricted maximum likelihood by expectation-maximisation, with a weak prior on each variance. The doubts cost more the
 * less σ²/τ² may be, so a first, rough fit finds its size, and the fit is made again until it stays above `leastRatio`.
 */
function fit(lessons: SharedLesson[], groups: Group[], prior: number, leastRatio = Number.MAX_VALUE): Variances {
  const withinSquares = sum(lessons.map((lesson) => sum(shortfalls(lesson).map((shortfall) => shortfall ** 2))));
  const withinDf = sum(lessons.map((lesson) => lesson.length - 1));
  const contrasts = sum(groups.map(({ raters }) => raters.length - 1));
  const fitted = groups.map((group) => ({
    // The sum of the severities' variances, over σ².
    doubtsAt: group.laplacian.inverseTrace(leastRatio),
    // It costs no more than one rater's doubt, so it need not be rough in the first fit.
    solvedAt: group.laplacian.inverseForm(group.totals, Math.min(1, leastRatio)),
  }));
  let variances = { severity: prior, error: prior };
  for (let round = 0, settled = false; round < EM_ROUNDS && !settled; round++) {
    const ratio = variances.error / variances.severity;
    // E[sᵀs]; and E[sᵀLs] − 2 ŝᵀb, which by the normal equations is σ² × contrasts − ratio × E[sᵀs] − ŝᵀb.
    let [severitySquares, explained] = [0, 0];
    for (const { doubtsAt, solvedAt } of fitted) {
      const { value, squaredLength } = solvedAt(ratio);
      severitySquares += squaredLength + variances.error * doubtsAt(ratio);
      explained += value;
    }
    const errorSquares = withinSquares + variances.error * contrasts - ratio * severitySquares - explained;
    const next = {
      severity: (severitySquares + PRIOR_WEIGHT * prior) / (contrasts + PRIOR_WEIGHT),
      error: (errorSquares + PRIOR_WEIGHT * prior) / (withinDf + PRIOR_WEIGHT),
    };
    settled = Math.hypot(next.severity / variances.severity - 1, next.error / variances.error - 1) < SETTLED;
    variances = next;
  }
  const ratio = variances.error / variances.severity;
  return ratio < leastRatio ? fit(lessons, groups, prior, 0.7 * ratio) : variances;
}
