import type { Tracer } from "./tracer";

export const DAYS_PER_YEAR = 365.25;

/** The years of drift in a silence of `days`: all of a short one, and never more than the horizon. */
export function driftYears(tracer: Tracer, days: number): number {
  const { horizonYears } = tracer.drift;
  return -horizonYears * Math.expm1(-Math.max(0, days) / DAYS_PER_YEAR / horizonYears);
}

/** The years of growth credited when a rating ends a silence of `days`. */
export function growthYears(tracer: Tracer, days: number): number {
  return Math.min(days / DAYS_PER_YEAR, tracer.growth.maxYears);
}
