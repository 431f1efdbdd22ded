import type { Day } from "@teachline/domain/calendar";

/** Whether a change is too small to show, at a tenth of a point. */
export function isFlat(points: number): boolean {
  return Math.abs(points) < 0.05;
}

/** A teacher's change since a day. With no rating since, "0.0" would pass off silence as standing still. */
export function changeToShow(change: number | null, ratedOn: Day | null, since: Day): number | null {
  const silent = ratedOn === null || ratedOn <= since;
  return change === null || (silent && isFlat(change)) ? null : change;
}
