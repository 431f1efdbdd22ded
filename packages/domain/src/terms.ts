import { addDays, type Day, dayFromNumber, dayNumber, monthStart } from "./calendar";

/** Both ends belong to the term. */
export type Term = { start: Day; end: Day };

/** Terms begin on the first day of these months (1 is January) and run until the next begins. */
export const DEFAULT_TERM_START_MONTHS = [1, 7];

export function termOf(day: Day, startMonths: readonly number[]): Term {
  const month = Number(day.slice(5, 7));
  const monthsSinceStart = Math.min(...startMonths.map((start) => (month - start + 12) % 12));
  const monthsToNext = Math.min(...startMonths.map((start) => (start - month + 11) % 12)) + 1;
  return { start: monthStart(day, -monthsSinceStart), end: addDays(monthStart(day, monthsToNext), -1) };
}

export function termAfter(day: Day, startMonths: readonly number[]): Term {
  return termOf(addDays(termOf(day, startMonths).end, 1), startMonths);
}

export function termBefore(day: Day, startMonths: readonly number[]): Term {
  return termOf(addDays(termOf(day, startMonths).start, -1), startMonths);
}

/** Every term that overlaps the days `from` to `to`. */
export function termsBetween(from: Day, to: Day, startMonths: readonly number[]): Term[] {
  const terms: Term[] = [];
  for (let term = termOf(from, startMonths); term.start <= to; term = termAfter(term.end, startMonths)) {
    terms.push(term);
  }
  return terms;
}

export function termMiddle(term: Term): Day {
  return dayFromNumber(Math.floor((dayNumber(term.start) + dayNumber(term.end)) / 2));
}

/**
 * The day as far into the previous term as `day` is into its own. Changes are measured from it:
 * measured from the last term's end, every change would fall to nothing when a term begins.
 */
export function aTermBefore(day: Day, startMonths: readonly number[]): Day {
  const term = termOf(day, startMonths);
  const previous = termBefore(day, startMonths);
  const length = ({ start, end }: Term): number => dayNumber(end) - dayNumber(start);
  const share = (dayNumber(day) - dayNumber(term.start)) / length(term);
  return addDays(previous.start, Math.round(share * length(previous)));
}
