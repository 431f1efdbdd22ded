import { dayNumber } from "@teachline/domain/calendar";
import { type Term, termOf } from "@teachline/domain/terms";
import { isObserved, sittingMean } from "../forecaster/history";
import { withinScale } from "../scoring/projection";
import { type HeardSitting, hasRatings } from "../scoring/sittings";
import { mean } from "./backtest";

export type ObservedTerm = { term: Term; observed: HeardSitting[] };

/** What a spreadsheet would expect: the same as the last term with a figure, or a straight line through all of them. */
export type Baselines = { lastValue: number; trend: number };

/** One teacher's observations, assessments and interviews, term by term. */
export function observedTerms(sittings: HeardSitting[], termStartMonths: readonly number[]): ObservedTerm[] {
  const terms: ObservedTerm[] = [];
  for (const sitting of sittings) {
    if (!isObserved(sitting.source) || !hasRatings(sitting)) continue;
    const latest = terms.at(-1);
    if (latest && sitting.day <= latest.term.end) latest.observed.push(sitting);
    else terms.push({ term: termOf(sitting.day, termStartMonths), observed: [sitting] });
  }
  return terms;
}

/** From the terms before `term`. Null where none of them observed the dimension. */
export function baselinesFor(terms: ObservedTerm[], dimension: number, term: Term): Baselines | null {
  const points = terms.flatMap((earlier) => {
    if (earlier.term.start >= term.start) return [];
    const parts = earlier.observed.map((sitting) => sittingMean(sitting, dimension)).filter(({ weight }) => weight > 0);
    if (parts.length === 0) return [];
    const level = mean(parts.map((part) => part.mean * part.weight)) / mean(parts.map(({ weight }) => weight));
    return [{ days: dayNumber(earlier.term.start) - dayNumber(term.start), level }];
  });
  const last = points.at(-1);
  if (!last) return null;
  const [meanDays, meanLevel] = [mean(points.map(({ days }) => days)), mean(points.map(({ level }) => level))];
  const spread = mean(points.map(({ days }) => (days - meanDays) ** 2));
  const slope = spread && mean(points.map(({ days, level }) => (days - meanDays) * (level - meanLevel))) / spread;
  return { lastValue: last.level, trend: withinScale(meanLevel - slope * meanDays) };
}

/** A teacher whom nobody has observed gets the overall mean from the spreadsheet too. */
export function orOverallMean(baselines: Baselines | null, overallMean: number): Baselines & { overallMean: number } {
  return { overallMean, lastValue: overallMean, trend: overallMean, ...baselines };
}
