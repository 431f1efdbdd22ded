import { type Day, dayFromNumber, dayNumber } from "@teachline/domain/calendar";

/** Month and day, both ends included: a winter break and a summer break. */
const HOLIDAYS = [
  { from: "01-22", to: "02-14" },
  { from: "07-18", to: "08-22" },
];

export function isTeachingDay(day: Day): boolean {
  const weekday = new Date(day).getUTCDay();
  const date = day.slice(5);
  return weekday !== 0 && weekday !== 6 && !HOLIDAYS.some(({ from, to }) => from <= date && date <= to);
}

/** Both ends included. */
export function daysBetween(from: Day, to: Day): Day[] {
  const first = dayNumber(from);
  return Array.from({ length: dayNumber(to) - first + 1 }, (_, offset) => dayFromNumber(first + offset));
}

export function yearsBetween(from: Day, to: Day): number {
  return (dayNumber(to) - dayNumber(from)) / 365.25;
}
