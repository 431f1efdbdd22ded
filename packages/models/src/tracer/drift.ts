import type { Tracer } from "./tracer";

export const DAYS_PER_YEAR = 365.25;

/** The years of drift in a silence of `days`: all of a short one, and never more than the horizon. */
export function driftYears(tracer: Tracer, days: number): number {
  const { horizonYears } = tracer.drift;
  return -horizonYears * Math.expm1(-Math.max(0, days) / DAYS_PER_YEAR / horizonYears);
}
