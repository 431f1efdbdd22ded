import { MS_PER_DAY } from "@teachline/domain/calendar";
import { parseTime } from "../values/parse-time";

export type RowOrder = "newest-first" | "oldest-first" | "one-year";

/** `23 Jan, 12:09`, `Jan 23, 12:09` or `01月23日 12:09`. */
const NO_YEAR = /^(\d{1,2} ?\p{L}{3,9}\.?|\p{L}{3,9}\.? \d{1,2}|\d{1,2} ?月 ?\d{1,2} ?日)[, ]+(\d{1,2}:\d\d.*)$/u;
/** Every month and day exists in it. */
const LEAP_YEAR = 2000;
const YEAR_DAYS = 366;
/** A download of two days that lie further apart than this, across New Year, could as well be of one year. */
const NEAR_DAYS = 31;

export const lacksYear = (text: string): boolean => NO_YEAR.test(text);

export function withYear(text: string, year: number): string {
  const [, date, clock] = NO_YEAR.exec(text) ?? [];
  if (!date) return text;
  return date.includes("月") ? `${year}年${date} ${clock}` : `${date} ${year}, ${clock}`;
}

/** Finds where a log without years passes New Year, from the order of its rows. */
export class YearSurvey {
  /** The rows at which the date goes up the calendar, and those at which it goes down. */
  private readonly rises: number[] = [];
  private readonly falls: number[] = [];
  private firstDay?: number;
  private lastDay?: number;
  private lastText = "";

  see(text: string, row: number): void {
    if (text === this.lastText || !lacksYear(text)) return;
    this.lastText = text;
    const written = parseTime(withYear(text, LEAP_YEAR), () => "day-first");
    if (!written) return;
    const day = Math.floor(written.wallMs / MS_PER_DAY);
    if (this.lastDay !== undefined && day !== this.lastDay) (day > this.lastDay ? this.rises : this.falls).push(row);
    this.firstDay ??= day;
    this.lastDay = day;
  }

  /**
   * The order in which the rows span less than a year. Null if there is none, as they may then be of several years, of
   * several downloads, or sorted by another column.
   */
  evidentOrder(): RowOrder | null {
    const gain = (this.lastDay ?? 0) - (this.firstDay ?? 0);
    const backwardsDays = YEAR_DAYS * this.rises.length - gain;
    const forwardsDays = YEAR_DAYS * this.falls.length + gain;
    if (Math.min(backwardsDays, forwardsDays) >= YEAR_DAYS) return null;
    if (backwardsDays <= forwardsDays) return "newest-first";
    const isDoubtful = backwardsDays < YEAR_DAYS && this.falls.length > 0 && forwardsDays > NEAR_DAYS;
    return isDoubtful ? null : "oldest-first";
  }

  /** Gives the year of each row, which must be asked for in the file's order. */
  years(order: RowOrder, latestYear: number): (row: number) => number {
    const turns = { "newest-first": this.rises, "oldest-first": this.falls, "one-year": [] }[order];
    let passed = 0;
    return (row) => {
      while ((turns[passed] ?? Number.POSITIVE_INFINITY) <= row) passed += 1;
      return latestYear - (order === "newest-first" ? passed : turns.length - passed);
    };
  }
}
