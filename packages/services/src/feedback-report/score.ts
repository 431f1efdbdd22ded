import { bandOf } from "@teachline/domain/bands";
import type { FeedbackTally } from "@teachline/domain/feedback-tally";
import type { RatingItem } from "@teachline/domain/form/form";
import { type Sample, sampleFromSums } from "@teachline/stats/moments";
import { tReach } from "@teachline/stats/student-t";
import { TOP_GRADE, weightOf } from "./scales";
import { partsOf, studentMeansOf } from "./sum-tallies";

const POINTS_PER_GRADE = 100 / TOP_GRADE;
const CONFIDENCE = 0.8;

/** On 0-100, with its 80% interval. `band` is where its 20-point band begins. */
export type Score = { value: number; low: number; high: number; band: number };

/**
 * The weighted mean of the items' means, of a section or of the whole form; null if nobody rated any.
 * The mean of the students' own means would differ from it by the students who skipped an item, and so expose them.
 */
export function measure(tallies: FeedbackTally[], items: RatingItem[], sectionId?: string): Sample | null {
  let [weighted, weights] = [0, 0];
  for (const item of items) {
    let [count, sum] = [0, 0];
    for (const part of partsOf(tallies, "ratings", item.id)) {
      for (const ratings of part.grades) count += ratings;
      sum += part.sum;
    }
    if (count === 0) continue;
    weighted += (weightOf(item) * sum) / count;
    weights += weightOf(item);
  }
  if (weights === 0) return null;
  let [count, sum, squares] = [0, 0, 0];
  for (const means of studentMeansOf(tallies, sectionId)) {
    count += means[0];
    sum += means[1];
    squares += means[2];
  }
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
