import { dayFromNumber, dayNumber } from "@teachline/domain/calendar";
import { termAfter, termMiddle } from "@teachline/domain/terms";
import { Projection } from "../scoring/projection";
import type { TeacherState } from "../scoring/teacher-state";
import { targetsOf, weightedMean } from "../tracer/targets";
import type { Tracer } from "../tracer/tracer";
import { FIELD, FIELD_COUNT, recentActivity } from "./history";

/** One row for each teacher and dimension, in this order. A gap is a figure less the tracer's level. */
export const FEATURE_NAMES = [
  "level",
  "uncertainty",
  "generalGap",
  "levelChange",
  "keywordSpread",
  "ratedShare",
  "observedMeanGap",
  "observedLatestGap",
  "observedCount",
  "daysSinceObserved",
  "selfGap",
  "selfChange",
  "daysSinceSelf",
  "feedbackGap",
  "use",
  "overallUse",
  "useBreadth",
  "recentActivity",
  "daysOfHistory",
  "daysAhead",
] as const;

/** Writes the rows of every dimension, [dimensions, features], as of the state's last sitting. NaN is missing. */
export type FeatureWriter = (state: TeacherState, into: Float32Array, offset: number) => void;

/** A keyword counts fully towards the breadth of use above this. One action keeps it there for about two months. */
const IN_USE = 0.025;

export function createFeatureWriter(tracer: Tracer, termStartMonths: readonly number[]): FeatureWriter {
  const { keywords, dimensions } = targetsOf(tracer);
  const targetDays = new Map<number, number>();

  return ({ reading, history }, into, offset) => {
    const { day } = reading;
    const targetDay = targetDays.get(day) ?? dayNumber(termMiddle(termAfter(dayFromNumber(day), termStartMonths)));
    targetDays.set(day, targetDay);
    const now = new Projection(tracer, reading.bytes, day);
    const overallUse = now.use.reduce((sum, use) => sum + use, 0) / keywords.length;
    const useBreadth = now.use.reduce((sum, use) => sum + Math.min(1, use / IN_USE), 0) / keywords.length;

    let at = offset;
    for (const [index, dimension] of dimensions.entries()) {
      const past = (field: number): number => history[index * FIELD_COUNT + field] as number;
      const level = now.level(dimension);
      into[at++] = level;
      into[at++] = Math.sqrt(now.variance(dimension));
      into[at++] = past(FIELD.generalGap);
      into[at++] = reading.level(dimension) - past(FIELD.trailingLevel);
      into[at++] = past(FIELD.keywordSpread);
      into[at++] = past(FIELD.ratedShare);
      into[at++] = past(FIELD.observedMean) - level;
      into[at++] = past(FIELD.observedLatest) - level;
      into[at++] = past(FIELD.observedCount) || 0;
      into[at++] = day - past(FIELD.observedDay);
      into[at++] = past(FIELD.selfLatest) - level;
      into[at++] = past(FIELD.selfChange);
      into[at++] = day - past(FIELD.selfDay);
      into[at++] = past(FIELD.feedbackLatest) - level;
      into[at++] = weightedMean(dimension, now.use);
      into[at++] = overallUse;
      into[at++] = useBreadth;
      into[at++] = recentActivity(history);
      into[at++] = day - past(FIELD.firstDay);
      into[at++] = targetDay - day;
    }
  };
}
