/** A calendar date, `YYYY-MM-DD`, in the institution's time zone. Days sort as text. */
export type Day = string;

export const MS_PER_DAY = 86_400_000;

/** Days since 1970-01-01. */
export function dayNumber(day: Day): number {
  return Date.parse(day) / MS_PER_DAY;
}

export function dayFromNumber(days: number): Day {
  return new Date(days * MS_PER_DAY).toISOString().slice(0, 10);
}

export function addDays(day: Day, days: number): Day {
  return dayFromNumber(dayNumber(day) + days);
}

/** The first day of the month that lies `monthsLater` after the one holding `day`. */
export function monthStart(day: Day, monthsLater = 0): Day {
  return dayFromNumber(Date.UTC(Number(day.slice(0, 4)), Number(day.slice(5, 7)) - 1 + monthsLater) / MS_PER_DAY);
}

/** Months since January 1970. */
export function monthNumber(day: Day): number {
  return (Number(day.slice(0, 4)) - 1970) * 12 + Number(day.slice(5, 7)) - 1;
}

/** The first day of the month. */
export function monthFromNumber(months: number): Day {
  return monthStart("1970-01-01", months);
}

export function monthEnd(day: Day): Day {
  return addDays(monthStart(day, 1), -1);
}

/** The first day of every month from the one holding `from` to the one holding `to`. */
export function monthsBetween(from: Day, to: Day): Day[] {
  const months: Day[] = [];
  for (let month = monthStart(from); month <= to; month = monthStart(month, 1)) months.push(month);
  return months;
}

export function earlier(a: Day, b: Day): Day {
  return a < b ? a : b;
}

export function later(a: Day, b: Day): Day {
  return a > b ? a : b;
}

const formatters = new Map<string, Intl.DateTimeFormat>();

/** The date that a clock in `timeZone` shows at `instant`. */
export function dayAt(instant: Date, timeZone: string): Day {
  // Swedish writes dates as ISO 8601 does.
  const formatter = formatters.get(timeZone) ?? new Intl.DateTimeFormat("sv-SE", { timeZone });
  formatters.set(timeZone, formatter);
  return formatter.format(instant);
}
