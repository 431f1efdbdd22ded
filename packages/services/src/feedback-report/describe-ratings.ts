import type { FeedbackTally } from "@teachline/domain/feedback-tally";
import type { Form, RatingItem, Stage, Text } from "@teachline/domain/form/form";
import { sumBy } from "@teachline/domain/sum-by";
import { cronbachAlpha } from "@teachline/stats/alpha";
import { quantileOfCounts } from "@teachline/stats/quantiles";
import { indicatorsOf, ratingItems, TOP_GRADE, weightOf } from "./scales";
import { measure, type Score, scoreOf, totalsOf } from "./score";
import { partOf } from "./sum-tallies";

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
  alpha: number | null;
  items: ItemFigures[];
};

export type RatingFigures = {
  indicators: Indicator[];
  /** Cronbach's, of the whole form. */
  alpha: number | null;
  /** The share of forms that give one answer throughout; null if none has enough ratings to tell. */
  uniformShare: number | null;
};

export function describeRatings(form: Form, tally: FeedbackTally): RatingFigures {
  const rated = ratingItems(...form.sections);
  const { pairs, uniform } = tally;
  const indicators = indicatorsOf(form).map((section): Indicator => {
    const sample = measure([totalsOf(tally, ratingItems(section), section.id)], ratingItems(section));
    const items = ratingItems(section).map((item) => describeItem(item, tally));
    return {
      id: section.id,
      title: section.title,
      stage: section.stage ?? null,
      weight: sumBy(items, ({ weight, ratings }) => (ratings ? weight : 0)),
      score: sample && scoreOf(sample),
      alpha: cronbachAlpha(
        pairs,
        ratingItems(section).map((item) => rated.indexOf(item)),
      ),
      items,
    };
  });
  const total = sumBy(indicators, ({ weight }) => weight);
  const [judged, found] = uniform;
  return {
    indicators: indicators.map((indicator) => ({ ...indicator, weight: total && indicator.weight / total })),
    alpha: cronbachAlpha(pairs),
    uniformShare: judged > 0 ? found / judged : null,
  };
}

function describeItem(item: RatingItem, tally: FeedbackTally): ItemFigures {
  const { grades = [], sum = 0, notApplicable = 0 } = partOf(tally.ratings, item.id) ?? {};
  const count = sumBy(grades, (ratings) => ratings);
  const median = quantileOfCounts(grades, 0.5);
  const labels = item.scale.labels.length === TOP_GRADE + 1 ? item.scale.labels : [];
  return {
    id: item.id,
    text: item.text,
    reverse: item.reverse ?? false,
    weight: weightOf(item),
    labels: item.reverse ? labels.toReversed() : labels,
    ratings: median === null ? null : { count, notApplicable, grades, mean: sum / count, median },
  };
}
