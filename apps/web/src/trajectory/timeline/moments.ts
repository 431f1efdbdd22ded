import { type Day, dayNumber } from "@teachline/domain/calendar";
import type { RatingSource } from "@teachline/domain/evidence";
import type { Estimate } from "@teachline/domain/scoring";

/** The levels on one day, by dimension id, and the sources of that day's ratings. */
export type Moment = { day: Day; sources: RatingSource[]; estimates: Record<string, Estimate | null> };

export const SILENCE_DAYS = 365;

/**
 * A dimension's level at each moment, with null where its line should break: before its first rating, and wherever
 * nobody has rated the teacher for a year. The last moment is today, whose level the page states in any case.
 */
export function levelsWithGaps(moments: Moment[], dimensionId: string): (number | null)[] {
  let lastRated = -Infinity;
  return moments.map(({ day, sources, estimates }, index) => {
    if (sources.length > 0) lastRated = dayNumber(day);
    const silent = dayNumber(day) - lastRated > SILENCE_DAYS && index < moments.length - 1;
    return silent ? null : (estimates[dimensionId]?.level ?? null);
  });
}

/** The narrowest range in whole `step`s that holds every interval. */
export function levelRange(moments: Moment[], step: number): { min: number; max: number } {
  const estimates = moments.flatMap(({ estimates }) => Object.values(estimates).flatMap((estimate) => estimate ?? []));
  return {
    min: step * Math.floor(Math.min(...estimates.map(({ low }) => low)) / step),
    max: step * Math.ceil(Math.max(...estimates.map(({ high }) => high)) / step),
  };
}
