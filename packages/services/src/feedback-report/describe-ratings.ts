import type { FeedbackTally } from "@teachline/domain/feedback-tally";
import type { Form, RatingItem, Stage, Text } from "@teachline/domain/form/form";
import { cronbachAlpha } from "@teachline/stats/alpha";
import { quantileOfCounts } from "@teachline/stats/quantiles";
import { indicatorsOf, ratingItems, TOP_GRADE, weightOf } from "./scales";
import { measure, type Score, scoreOf } from "./score";
import { partsOf, scalesOf, sumBy, sumLists } from "./sum-tallies";

const MIN_FORMS_FOR_ALPHA = 5;

/** Cronbach's alpha over the `forms` that rate every item. */
export type Reliability = { alpha: number; forms: number };

/** On 0-4 with the best highest, so a reversed item's answers are turned round. */
export type ItemFigures = {
  id: string;
  text: Text;
  reverse: boolean;
  weight: number;
  /** What each grade was called on the form; empty unless it had five points. */
  labels: Text[];
  /** Null with too few ratings. */
  ratings: { count: number; notApplicable: number; grades: number[]; mean: number; median: number } | null;
};

export type Indicator = {
  id: string;
  title: Text;
  stage: Stage | null;
  /** Its share of the weight of the items that make the overall score. */
  weight: number;
  score: Score | null;
  reliability: Reliability | null;
  items: ItemFigures[];
};

export function describeIndicators(form: Form, tallies: FeedbackTally[]): Indicator[] {
  const indicators = indicatorsOf(form).map((section): Indicator => {
    const sample = measure(tallies, ratingItems(section), section.id);
    const items = ratingItems(section).map((item) => describeItem(item, tallies));
    return {
      id: section.id,
      title: section.title,
      stage: section.stage ?? null,
      weight: sumBy(items, ({ weight, ratings }) => (ratings ? weight : 0)),
      score: sample && scoreOf(sample),
      reliability: reliabilityOf(tallies, section.id),
      items,
    };
  });
  const total = sumBy(indicators, ({ weight }) => weight);
  return indicators.map((indicator) => ({ ...indicator, weight: total && indicator.weight / total }));
}

function describeItem(item: RatingItem, tallies: FeedbackTally[]): ItemFigures {
  const parts = partsOf(tallies, "ratings", item.id);
  const grades = sumLists(parts.map((part) => part.grades));
  const count = sumBy(grades, (ratings) => ratings);
  const median = quantileOfCounts(grades, 0.5);
  const mean = sumBy(parts, ({ sum }) => sum) / count;
  const notApplicable = sumBy(parts, (part) => part.notApplicable);
  const labels = item.scale.labels.length === TOP_GRADE + 1 ? item.scale.labels : [];
  return {
    id: item.id,
    text: item.text,
    reverse: item.reverse ?? false,
    weight: weightOf(item),
    labels: item.reverse ? labels.toReversed() : labels,
    ratings: median === null ? null : { count, notApplicable, grades, mean, median },
  };
}

export function reliabilityOf(tallies: FeedbackTally[], sectionId?: string): Reliability | null {
  const parts = scalesOf(tallies, sectionId).flatMap(({ complete }) => complete ?? []);
  const forms = sumBy(parts, ({ count }) => count);
  const alpha = cronbachAlpha({
    count: forms,
    itemSums: sumLists(parts.map(({ itemSums }) => itemSums)),
    itemSquares: sumBy(parts, ({ itemSquares }) => itemSquares),
    totalSquares: sumBy(parts, ({ totalSquares }) => totalSquares),
  });
  return alpha === null || forms < MIN_FORMS_FOR_ALPHA ? null : { alpha, forms };
}

/** The share of forms that give one answer throughout; null if none has enough ratings to tell. */
export function uniformShareOf(tallies: FeedbackTally[]): number | null {
  const [judged = 0, found = 0] = sumLists(tallies.map(({ uniform }) => uniform));
  return judged > 0 ? found / judged : null;
}
