import type { Source } from "@teachline/domain/evidence";
import type { Reading } from "../scoring/reading";
import { type HeardSitting, hasRatings } from "../scoring/sittings";
import { DAYS_PER_YEAR } from "../tracer/drift";
import { type Targets, weightedMean } from "../tracer/targets";

/** Running summaries of a teacher's evidence: those of `FIELD` for each dimension, then recent activity. NaN until known. */
export type History = Float32Array;

export const FIELD = {
  firstDay: 0,
  /** The level, smoothed over about the year before the last rating. */
  trailingLevel: 1,
  /** The mean of the observed sittings and their number, each fading as it ages. */
  observedMean: 2,
  observedCount: 3,
  observedLatest: 4,
  observedDay: 5,
  selfLatest: 6,
  selfChange: 7,
  selfDay: 8,
  feedbackLatest: 9,
  // These follow from the reading. They are kept because only ratings change them, and most days have only logs.
  /** The mean level of all keywords, less the dimension's. */
  generalGap: 10,
  /** The standard deviation of its keywords' levels. */
  keywordSpread: 11,
  /** The share of its weight on keywords with a rating of their own. */
  ratedShare: 12,
} as const;
export const FIELD_COUNT = Object.keys(FIELD).length;

const ACTIVITY_DAYS = 21;

export function historyLength({ dimensions }: Targets): number {
  return dimensions.length * FIELD_COUNT + 1;
}

/** About the share of the last three weeks' days that had logs. */
export function recentActivity(history: History): number {
  return history[history.length - 1] || 0;
}

/** Whether a source is a colleague's or an assessor's judgement, which is what the forecaster predicts. */
export function isObserved(source: Source): boolean {
  return source === "observation" || source === "assessment" || source === "interview";
}

/** The sitting's ratings, weighted by how much each says of the dimension. The mean is NaN when none says anything. */
export function sittingMean({ rows }: Pick<HeardSitting, "rows">, dimension: number): { mean: number; weight: number } {
  let [total, weight] = [0, 0];
  for (const { target, value, count } of rows) {
    const share = count * (target.overlaps[dimension] as number);
    total += share * value;
    weight += share;
  }
  return { mean: total / weight, weight };
}

/** Adds a sitting to the summaries. `before` is the reading that it follows. */
export function recordSitting(targets: Targets, history: History, before: Reading, sitting: HeardSitting): void {
  const { source, dayNumber: day } = sitting;
  const activity = recentActivity(history) * Math.exp(-Math.max(0, day - before.day) / ACTIVITY_DAYS);
  history[history.length - 1] = activity + (source === "log" ? 1 / ACTIVITY_DAYS : 0);
  if (!hasRatings(sitting)) return;

  const fadingSince = (then: number): number => Math.exp((then - day) / DAYS_PER_YEAR);
  for (const [index, dimension] of targets.dimensions.entries()) {
    const at = index * FIELD_COUNT;
    const get = (field: number): number => history[at + field] as number;
    if (before.isRated(dimension)) {
      const level = before.level(dimension);
      history[at + FIELD.trailingLevel] =
        level + (get(FIELD.trailingLevel) - level || 0) * fadingSince(before.ratedDay);
    }
    const { mean, weight } = sittingMean(sitting, index);
    if (weight === 0) continue;
    if (!before.isRated(dimension)) history[at + FIELD.firstDay] = day;
    if (isObserved(source)) {
      const earlier = get(FIELD.observedCount) * fadingSince(get(FIELD.observedDay)) || 0;
      history[at + FIELD.observedMean] = (earlier * (get(FIELD.observedMean) || 0) + mean) / (earlier + 1);
      history[at + FIELD.observedCount] = earlier + 1;
      history[at + FIELD.observedLatest] = mean;
      history[at + FIELD.observedDay] = day;
    } else if (source === "self") {
      history[at + FIELD.selfChange] = mean - get(FIELD.selfLatest);
      history[at + FIELD.selfLatest] = mean;
      history[at + FIELD.selfDay] = day;
    } else {
      history[at + FIELD.feedbackLatest] = mean;
    }
  }
}

/** Summarises the keywords' levels in the reading that a sitting with ratings has just left. */
export function recordLevels({ keywords, dimensions }: Targets, history: History, reading: Reading): void {
  const levels = keywords.map((keyword) => reading.level(keyword));
  const squares = levels.map((level) => level * level);
  const rated = keywords.map((keyword) => Number(reading.isRated(keyword)));
  const general = levels.reduce((sum, level) => sum + level, 0) / levels.length;
  for (const [index, dimension] of dimensions.entries()) {
    const at = index * FIELD_COUNT;
    const mean = weightedMean(dimension, levels);
    history[at + FIELD.generalGap] = general - mean;
    history[at + FIELD.keywordSpread] = Math.sqrt(Math.max(0, weightedMean(dimension, squares) - mean * mean));
    history[at + FIELD.ratedShare] = weightedMean(dimension, rated);
  }
}
