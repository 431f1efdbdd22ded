import type { Day } from "@teachline/domain/calendar";
import { type Text, textIn } from "@teachline/domain/form/form";
import type { Locale } from "@teachline/domain/locale";
import type { Term } from "@teachline/domain/terms";
import { LANGUAGE_TAGS } from "./choose-locale";

/** Absent parts are left out. */
type Parts = (string | false | null | undefined)[];

export type Format = {
  /** A text in the reader's language, or else in one that it has. */
  text: (text: Text) => string;
  day: (day: Day) => string;
  month: (day: Day) => string;
  /** 1 is January. */
  monthName: (month: number) => string;
  term: (term: Term) => string;
  /** A moment, on the institution's clock. */
  instant: (instant: string | Date) => string;
  /** The same for a spreadsheet, where it must sort: 2026-03-01 14:05. */
  instantCell: (instant: string | Date) => string;
  count: (count: number) => string;
  /** `share` runs from 0 to 1. */
  percent: (share: number) => string;
  /** Whole points: intervals are several points wide, so a decimal would claim too much. */
  level: (level: number) => string;
  interval: (interval: { low: number; high: number }) => string;
  /** Signed, to a tenth of a point, since one piece of evidence often moves a level by less than one. */
  change: (points: number) => string;
  list: (items: string[]) => string;
  /** Short facts on one line. */
  facts: (...facts: Parts) => string;
  /** Chinese puts no space after a full stop. */
  sentences: (...sentences: Parts) => string;
};

/** Without a time zone, as before signing in, moments are on the reader's own clock. */
export function formatIn(locale: Locale, timeZone?: string): Format {
  const tag = LANGUAGE_TAGS[locale];
  // A Day parses as midnight UTC, so only a UTC clock shows that same day everywhere.
  const days = new Intl.DateTimeFormat(tag, { dateStyle: "medium", timeZone: "UTC" });
  const months = new Intl.DateTimeFormat(tag, { year: "numeric", month: "short", timeZone: "UTC" });
  const monthNames = new Intl.DateTimeFormat(tag, { month: "short", timeZone: "UTC" });
  const instants = new Intl.DateTimeFormat(tag, { dateStyle: "medium", timeStyle: "short", timeZone });
  // Swedish writes dates as ISO 8601 does.
  const instantCells = new Intl.DateTimeFormat("sv-SE", { dateStyle: "short", timeStyle: "short", timeZone });
  const whole = new Intl.NumberFormat(tag, { maximumFractionDigits: 0 });
  const percents = new Intl.NumberFormat(tag, { style: "percent" });
  const changes = new Intl.NumberFormat(tag, {
    signDisplay: "exceptZero",
    minimumFractionDigits: 1,
    maximumFractionDigits: 1,
  });
  const lists = new Intl.ListFormat(tag);

  function term({ start, end }: Term): string {
    const [first, last] = [new Date(start), new Date(end)];
    if (first.getUTCFullYear() !== last.getUTCFullYear()) return `${months.format(first)} – ${months.format(last)}`;
    return locale === "zh"
      ? `${months.format(first)}–${monthNames.format(last)}`
      : `${monthNames.format(first)}–${months.format(last)}`;
  }

  return {
    text: (text) => textIn(text, locale),
    day: (day) => days.format(new Date(day)),
    month: (day) => months.format(new Date(day)),
    monthName: (month) => monthNames.format(Date.UTC(2000, month - 1)),
    term,
    instant: (instant) => instants.format(new Date(instant)),
    instantCell: (instant) => instantCells.format(new Date(instant)),
    count: whole.format,
    percent: percents.format,
    level: whole.format,
    interval: ({ low, high }) => `${whole.format(low)}–${whole.format(high)}`,
    change: (points) => changes.format(points).replace("-", "−"),
    list: (items) => lists.format(items),
    facts: (...facts) => facts.filter(Boolean).join(" · "),
    sentences: (...sentences) => sentences.filter(Boolean).join(locale === "zh" ? "" : " "),
  };
}
