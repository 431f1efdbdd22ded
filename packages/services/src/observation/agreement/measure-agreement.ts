import { toLevel } from "@teachline/domain/evidence";
import { textIn } from "@teachline/domain/form/form";
import { type Icc, intraclassCorrelations } from "@teachline/stats/icc";
import { shareWithin, weightedKappa } from "@teachline/stats/kappa";
import { estimateSeverities, type Severity, type SharedLesson } from "@teachline/stats/severity";
import { mean, sum } from "simple-statistics";
import { byName, compareText } from "../../people/name-order";
import type { Scoring } from "./load-shared-lessons";
import type { Criterion, Mark } from "./marks";

/** Fewer double-scored lessons than these say too little, of the observers together and of one. */
export const MIN_LESSONS = 10;
export const MIN_LESSONS_OF_OBSERVER = 3;

/** Points of 100 by which observers are expected to differ, until the lessons say otherwise. */
const PRIOR_SPREAD = 8;

const SHARES = ["linearKappa", "quadraticKappa", "exact", "adjacent"] as const;

/** `icc` is ICC(1,1). A figure is null when there are too few lessons, or when the ratings do not define it. */
export type Figures = { lessons: number; icc: Icc | null } & Record<(typeof SHARES)[number], number | null>;

/** `rounded` says that some scores lay between the points of their scale. */
export type ItemAgreement = Figures & Criterion & { rounded: boolean };

export type Observer = Severity & { name: string };

export type ObserverSeverity = Omit<Observer, "severity" | "interval"> & {
  estimate: { severity: number; low: number; high: number } | null;
};

export type Agreement = { overall: Figures; items: ItemAgreement[]; observers: Observer[] };

/** A lesson's raters, each with a score for every criterion that they marked, and the criteria that all of them did. */
type Comparison = { raters: { rater: string; scores: Map<Criterion, number> }[]; shared: Criterion[] };

export function measureAgreement(lessons: Scoring[][]): Agreement {
  const levels: SharedLesson[] = [];
  const pairsOf = new Map<Criterion, [number, number][]>();
  for (const lesson of lessons) {
    const { raters, shared } = compare(lesson);
    const [first, second] = raters;
    if (!first || !second) continue;
    levels.push(
      raters.map(({ rater, scores }) => ({
        rater,
        score: mean(shared.map((criterion) => toLevel(scores.get(criterion) as number, criterion.min, criterion.max))),
      })),
    );
    for (const criterion of shared) {
      if (!pairsOf.has(criterion)) pairsOf.set(criterion, []);
      pairsOf.get(criterion)?.push([first.scores.get(criterion) as number, second.scores.get(criterion) as number]);
    }
  }
  const items = [...pairsOf].map(([criterion, pairs]) => measureItem(criterion, pairs));
  const overall = {
    lessons: levels.length,
    icc: intraclassCorrelations(levels.map((lesson) => lesson.slice(0, 2).map(({ score }) => score))).ICC1,
    // Averaged over items: pooling their ratings would count a difference between items as agreement.
    ...Object.fromEntries(SHARES.map((share) => [share, weightedByLessons(items, share)])),
  } as Figures;

  const names = new Map(lessons.flat().map(({ rater, raterName }) => [rater, raterName]));
  const severities = overall.lessons < MIN_LESSONS ? [] : estimateSeverities(levels, PRIOR_SPREAD);
  return {
    overall: blankIfFew(overall),
    items: items.map(blankIfFew).sort((a, b) => compareText(textIn(a.label, "en"), textIn(b.label, "en"))),
    observers: severities.map((one) => ({ ...one, name: names.get(one.rater) as string })).sort(byName),
  };
}

/** Only for the observers who are shown: the intervals of all would cost their number times their links. */
export function withEstimate({ severity, interval, ...observer }: Observer): ObserverSeverity {
  return { ...observer, estimate: observer.lessons < MIN_LESSONS_OF_OBSERVER ? null : { severity, ...interval() } };
}

/** A rater who shares no criterion with those already taken is left out. */
function compare(scorings: Scoring[]): Comparison {
  const all = scorings.map(({ rater, marks }) => ({ rater, scores: scoresOf(marks) }));
  for (const [index, first] of all.entries()) {
    const raters = [first];
    let shared = [...first.scores.keys()];
    for (const other of all.slice(index + 1)) {
      const common = shared.filter((criterion) => other.scores.has(criterion));
      if (common.length === 0) continue;
      raters.push(other);
      shared = common;
    }
    if (raters.length > 1) return { raters, shared };
  }
  return { raters: [], shared: [] };
}

/** One who marked a criterion twice gives their mean. */
function scoresOf(marks: Mark[]): Map<Criterion, number> {
  const scores = new Map<Criterion, number>();
  for (const { criterion, score } of marks) {
    const all = scores.has(criterion) && marks.filter((mark) => mark.criterion === criterion);
    scores.set(criterion, all ? mean(all.map((mark) => mark.score)) : score);
  }
  return scores;
}

/** The one-way ICC, because different lessons have different pairs of observers. */
function measureItem(criterion: Criterion, pairs: [number, number][]): ItemAgreement {
  const points = pairs.map(([a, b]) => [Math.round(a), Math.round(b)] as const);
  return {
    ...criterion,
    rounded: !pairs.every(([a, b]) => Number.isInteger(a) && Number.isInteger(b)),
    lessons: pairs.length,
    icc: intraclassCorrelations(pairs).ICC1,
    linearKappa: weightedKappa(points, "linear"),
    quadraticKappa: weightedKappa(points, "quadratic"),
    exact: shareWithin(points, 0),
    // On a scale of two points every pair is adjacent.
    adjacent: criterion.max - criterion.min > 1 ? shareWithin(points, 1) : null,
  };
}

function weightedByLessons(items: Figures[], share: (typeof SHARES)[number]): number | null {
  const known = items.filter((item) => item[share] !== null);
  if (known.length === 0) return null;
  return sum(known.map((item) => item.lessons * (item[share] as number))) / sum(known.map(({ lessons }) => lessons));
}

function blankIfFew<Measured extends Figures>(figures: Measured): Measured {
  if (figures.lessons >= MIN_LESSONS) return figures;
  return { ...figures, icc: null, ...Object.fromEntries(SHARES.map((share) => [share, null])) };
}
