import { toLevel } from "@teachline/domain/evidence";
import { type Text, textIn } from "@teachline/domain/form/form";
import { type Icc, intraclassCorrelations } from "@teachline/stats/icc";
import { shareWithin, weightedKappa } from "@teachline/stats/kappa";
import { estimateSeverities, type Severity } from "@teachline/stats/severity";
import { mean, sum } from "simple-statistics";
import { byName, compareText } from "../../people/name-order";
import type { Mark, Scoring } from "./load-shared-lessons";

/** Fewer double-scored lessons than these say too little, of the observers together and of one. */
export const MIN_LESSONS = 10;
export const MIN_LESSONS_OF_OBSERVER = 3;

/** Points of 100 by which observers are expected to differ, until the lessons say otherwise. */
const PRIOR_SPREAD = 8;

const SHARES = ["linearKappa", "quadraticKappa", "exact", "adjacent"] as const;

/** `icc` is ICC(1,1). A figure is null when there are too few lessons, or when the ratings do not define it. */
export type Figures = { lessons: number; icc: Icc | null } & Record<(typeof SHARES)[number], number | null>;

/** `rounded` says that some scores lay between the points of their scale. */
export type ItemAgreement = Figures & { item: string; label: Text; min: number; max: number; rounded: boolean };

export type ObserverSeverity = Pick<Severity, "rater" | "lessons" | "group" | "groupSize"> & {
  name: string;
  estimate: Pick<Severity, "severity" | "low" | "high"> | null;
};

export type Agreement = { overall: Figures; items: ItemAgreement[]; observers: ObserverSeverity[] };

/** A lesson's raters with the items that all of them marked. `scores` has one for each rater. */
type Comparison = { raters: Scoring[]; items: { mark: Mark; scores: number[] }[] };

export function measureAgreement(lessons: Scoring[][]): Agreement {
  const comparisons = lessons.map(compare).filter(({ items }) => items.length > 0);
  const levels = comparisons.map(({ raters, items }) =>
    raters.map(({ rater }, index) => ({
      rater,
      score: mean(items.map(({ mark, scores }) => toLevel(scores[index] as number, mark.min, mark.max))),
    })),
  );
  const byItem = new Map<string, { mark: Mark; pairs: [number, number][] }>();
  for (const { mark, scores } of comparisons.flatMap(({ items }) => items)) {
    const entry = byItem.get(mark.item) ?? { mark, pairs: [] };
    entry.pairs.push(scores.slice(0, 2) as [number, number]);
    byItem.set(mark.item, entry);
  }
  const items = [...byItem.values()].map(({ mark, pairs }) => measureItem(mark, pairs));
  const overall = {
    lessons: comparisons.length,
    icc: intraclassCorrelations(levels.map((lesson) => lesson.slice(0, 2).map(({ score }) => score))).ICC1,
    // Averaged over items: pooling their ratings would count a difference between items as agreement.
    ...Object.fromEntries(SHARES.map((share) => [share, weightedByLessons(items, share)])),
  } as Figures;

  const names = new Map(lessons.flat().map(({ rater, raterName }) => [rater, raterName]));
  const severities = overall.lessons < MIN_LESSONS ? [] : estimateSeverities(levels, PRIOR_SPREAD);
  return {
    overall: blankIfFew(overall),
    items: items.map(blankIfFew).sort((a, b) => compareText(textIn(a.label, "en"), textIn(b.label, "en"))),
    observers: severities
      .map(({ severity, low, high, ...observer }) => ({
        ...observer,
        name: names.get(observer.rater) as string,
        estimate: observer.lessons < MIN_LESSONS_OF_OBSERVER ? null : { severity, low, high },
      }))
      .sort(byName),
  };
}

/** A rater who shares no item with those already taken is left out. One who marked an item twice gives their mean. */
function compare(scorings: Scoring[]): Comparison {
  const scoresOf = ({ marks }: Scoring, item: string): number[] =>
    marks.filter((mark) => mark.item === item).map(({ score }) => score);
  for (const [index, first] of scorings.entries()) {
    const raters = [first];
    let shared = [...new Map(first.marks.map((mark) => [mark.item, mark])).values()];
    for (const other of scorings.slice(index + 1)) {
      const common = shared.filter(({ item }) => scoresOf(other, item).length > 0);
      if (common.length === 0) continue;
      raters.push(other);
      shared = common;
    }
    if (raters.length === 1) continue;
    return {
      raters,
      items: shared.map((mark) => ({ mark, scores: raters.map((one) => mean(scoresOf(one, mark.item))) })),
    };
  }
  return { raters: [], items: [] };
}

/** The one-way ICC, because different lessons have different pairs of observers. */
function measureItem({ item, label, min, max }: Mark, pairs: [number, number][]): ItemAgreement {
  const points = pairs.map(([a, b]) => [Math.round(a), Math.round(b)] as const);
  return {
    item,
    label,
    min,
    max,
    rounded: !pairs.flat().every(Number.isInteger),
    lessons: pairs.length,
    icc: intraclassCorrelations(pairs).ICC1,
    linearKappa: weightedKappa(points, "linear"),
    quadraticKappa: weightedKappa(points, "quadratic"),
    exact: shareWithin(points, 0),
    // On a scale of two points every pair is adjacent.
    adjacent: max - min > 1 ? shareWithin(points, 1) : null,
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
