// score = the lesson's own level − the rater's severity + error, with severity ~ N(0, τ²) and error ~ N(0, σ²).
// Lessons are fixed effects, so only differences within a lesson count: a rater who is sent to weak lessons is not harsh.

import { EigenvalueDecomposition, Matrix } from "ml-matrix";
import { mean, sum } from "simple-statistics";
import { linkedGroups } from "./linked-groups";

/** The scores that different raters gave one lesson. */
export type SharedLesson = { rater: string; score: number }[];

export type Severity = {
  rater: string;
  /** Points below the average of the raters they are linked to. `low` to `high` is the 95% interval. */
  severity: number;
  low: number;
  high: number;
  lessons: number;
  /** Severities compare only within a group: no chain of shared lessons leads out of it. */
  group: number;
  groupSize: number;
};

const Z_95 = 1.959964;
const EM_ROUNDS = 200;
/** How many raters' worth of weight the prior spread has. It keeps a few raters from giving τ = 0, and false certainty. */
const PRIOR_WEIGHT = 2;

/** An eigenvector of a group's Laplacian, with its eigenvalue and the raters' summed shortfalls along it. */
type Contrast = { loadings: number[]; information: number; shortfall: number };
type Group = { raters: string[]; lessons: number[]; contrasts: Contrast[] };
type Variances = { severity: number; error: number };

/** Best linear unbiased predictions, which shrink towards zero. `priorSpread` is a likely τ and σ, in points. */
export function estimateSeverities(lessons: SharedLesson[], priorSpread: number): Severity[] {
  const shared = lessons.filter((lesson) => lesson.length > 1);
  const groups = splitByLinks(shared).map(decompose);
  const variances = fitVariances(
    shared,
    groups.flatMap((group) => group.contrasts),
    priorSpread ** 2,
  );
  return groups.flatMap(({ raters, lessons: counts, contrasts }, group) =>
    raters.map((rater, index) => {
      let severity = 0;
      let variance = 0;
      for (const contrast of contrasts) {
        const loading = contrast.loadings[index] as number;
        const along = posterior(contrast, variances);
        severity += loading * along.mean;
        variance += loading ** 2 * along.variance;
      }
      const margin = Z_95 * Math.sqrt(variance);
      const interval = { low: severity - margin, high: severity + margin };
      return { rater, severity, ...interval, lessons: counts[index] as number, group, groupSize: raters.length };
    }),
  );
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

/** The normal equations are (L + σ²/τ² I) s = b, where each lesson of k raters adds I − 1/k to L. L's eigenvectors separate them. */
function decompose(lessons: SharedLesson[]): Group {
  const raters = [...new Set(lessons.flat().map(({ rater }) => rater))];
  const places = new Map(raters.map((rater, index) => [rater, index]));
  const laplacian = Matrix.zeros(raters.length, raters.length);
  const totals = raters.map(() => 0);
  const counts = raters.map(() => 0);
  for (const lesson of lessons) {
    const present = lesson.map(({ rater }) => places.get(rater) as number);
    for (const [index, shortfall] of shortfalls(lesson).entries()) {
      const row = present[index] as number;
      totals[row] = (totals[row] as number) + shortfall;
      counts[row] = (counts[row] as number) + 1;
      for (const column of present) {
        laplacian.set(row, column, laplacian.get(row, column) + Number(row === column) - 1 / lesson.length);
      }
    }
  }
  const { realEigenvalues, eigenvectorMatrix } = new EigenvalueDecomposition(laplacian, { assumeSymmetric: true });
  const contrasts = realEigenvalues.map((information, column) => {
    const loadings = eigenvectorMatrix.getColumn(column);
    const shortfall = sum(loadings.map((loading, index) => loading * (totals[index] as number)));
    return { loadings, information, shortfall };
  });
  // The one with eigenvalue zero is the group's own average, of which the lessons say nothing.
  return { raters, lessons: counts, contrasts: contrasts.sort((a, b) => a.information - b.information).slice(1) };
}

function posterior(contrast: Contrast, variances: Variances): { mean: number; variance: number } {
  const precision = contrast.information + variances.error / variances.severity;
  return { mean: contrast.shortfall / precision, variance: variances.error / precision };
}

/** Restricted maximum likelihood by expectation-maximisation, with a weak prior on each variance. */
function fitVariances(lessons: SharedLesson[], contrasts: Contrast[], prior: number): Variances {
  const withinSquares = sum(lessons.flatMap(shortfalls).map((shortfall) => shortfall ** 2));
  const withinDf = sum(lessons.map((lesson) => lesson.length - 1));
  let variances = { severity: prior, error: prior };
  for (let round = 0; round < EM_ROUNDS; round++) {
    let severitySquares = 0;
    let errorSquares = withinSquares;
    for (const contrast of contrasts) {
      const along = posterior(contrast, variances);
      const expectedSquare = along.mean ** 2 + along.variance;
      severitySquares += expectedSquare;
      errorSquares += contrast.information * expectedSquare - 2 * along.mean * contrast.shortfall;
    }
    variances = {
      severity: (severitySquares + PRIOR_WEIGHT * prior) / (contrasts.length + PRIOR_WEIGHT),
      error: (errorSquares + PRIOR_WEIGHT * prior) / (withinDf + PRIOR_WEIGHT),
    };
  }
  return variances;
}
