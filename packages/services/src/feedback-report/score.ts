import { bandOf } from "@teachline/domain/bands";
import type { FeedbackTally } from "@teachline/domain/feedback-tally";
import type { RatingItem } from "@teachline/domain/form/form";
import { sumBy } from "@teachline/domain/sum-by";
import { type Sample, sampleFromSums } from "@teachline/stats/moments";
import { tReach } from "@teachline/stats/student-t";
import { TOP_GRADE, weightOf } from "./scales";
import { partOf, sumLists } from "./sum-tallies";

const POINTS_PER_GRADE = 100 / TOP_GRADE;
const CONFIDENCE = 0.8;

/** On 0-100, with its 80% interval. `band` is where its 20-point band begins. */
export type Score = { value: number; low: number; high: number; band: number };

/** The parts of a tally that scores are made from. */
export type Scored = Pick<FeedbackTally, "ratings" | "overall" | "sections">;

/** The moments of the students' own means, then each item's count of ratings and their sum. */
export type Totals = number[];

/** Of one section or, without its id, of the whole form. */
export function totalsOf(tally: Scored, items: RatingItem[], sectionId?: string): Totals {
  const totals: Totals = [
    ...((sectionId === undefined ? tally.overall : partOf(tally.sections, sectionId)) ?? [0, 0, 0]),
  ];
  for (const { id } of items) {
    const { grades = [], sum = 0 } = partOf(tally.ratings, id) ?? {};
    totals.push(
      sumBy(grades, (ratings) => ratings),
      sum,
    );
  }
  return totals;
}

/**
 * The weighted mean of the items' means; null if nobody rated any.
 * The mean of the students' own means would differ from it by the students who skipped an item, and so expose them.
 */
export function measure(totals: Totals[], items: RatingItem[]): Sample | null {
  const [count = 0, sum = 0, squares = 0, ...byItem] = sumLists(totals);
  let [weighted, weights] = [0, 0];
  for (const [place, item] of items.entries()) {
    const ratings = byItem[2 * place];
    if (!ratings) continue;
    weighted += (weightOf(item) * (byItem[2 * place + 1] as number)) / ratings;
    weights += weightOf(item);
  }
  if (weights === 0) return null;
  // Five students who agree do not make a score certain: the spread is at least that of one being a grade apart.
  const variance = Math.max(sampleFromSums(count, sum, squares).variance, 1 / count);
  return { count, mean: (POINTS_PER_GRADE * weighted) / weights, variance: POINTS_PER_GRADE ** 2 * variance };
}

const reachByCount = new Map<number, number>();

export function scoreOf({ count, mean, variance }: Sample): Score {
  const errors = reachByCount.get(count) ?? tReach(CONFIDENCE, Math.max(1, count - 1));
  reachByCount.set(count, errors);
  const reach = errors * Math.sqrt(variance / count);
  const value = tenths(mean);
  return {
    value,
    low: tenths(Math.max(0, mean - reach)),
    high: tenths(Math.min(100, mean + reach)),
    band: bandOf(value).from,
  };
}

export function tenths(points: number): number {
  return Math.round(points * 10) / 10;
}
