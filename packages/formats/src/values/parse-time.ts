import { dayNumber, MS_PER_DAY } from "@teachline/domain/calendar";
import type { DateOrder } from "../read-options";
import { memoize } from "./memoize";

export const MS_PER_MINUTE = 60_000;

/** What the clock showed, counted as if it were UTC, and how far that clock was ahead of UTC if the text says. */
export type WrittenTime = { wallMs: number; offsetMs: number | null };

/** `05/03/2026` or `5.3.26`: the text alone does not say which number is the month. */
export const YEAR_LAST = /^(\d{1,2}) ?[-/.] ?(\d{1,2}) ?[-/.] ?(\d{4}|\d{2})(?!\d)/;
const YEAR_FIRST = /^(\d{4}) ?[-/.年] ?(\d{1,2}) ?[-/.月] ?(\d{1,2})(?: ?[日号])?/;
const COMPACT = /^(\d{4})(\d{2})(\d{2})(?![\d.,])/;
const DAY_THEN_NAME = /^(\d{1,2})(?:st|nd|rd|th|\.)?[-/ ]?(?:of )?([a-z]{3,9})\.?,?[-/ ]?(\d{4}|\d{2})(?![\d:])/i;
const NAME_THEN_DAY = /^([a-z]{3,9})\.?[-/ ]?(\d{1,2})(?:st|nd|rd|th)?(?:, ?|[-/ ])(\d{4}|\d{2})(?![\d:])/i;
const YEAR_THEN_NAME = /^(\d{4})[-/ ]([a-z]{3,9})[-/ ](\d{1,2})/i;
const WEEKDAY = /\b(?:mon|tue|wed|thu|fri|sat|sun)(?:[a-z]*day|s|rs?)?\b\.?,? ?| ?\(?(?:星期|周)[一二三四五六日天]\)?/i;
const MONTHS = "january february march april may june july august september october november december".split(" ");

const CLOCK =
  /^(?:T|,? (?:at )?|,)?(凌晨|早上|上午|中午|下午|晚上)? ?(\d{1,2})[:时点](\d{1,2})(?:[:分](\d{1,2})(?:[.,](\d{1,9}))?)?[分秒]? ?(?:([ap])\.?m\.?|([上下]午))? ?(.*)$/i;
const OFFSET = /^(?:Z|UTC|GMT)? ?(?:([+-])(\d{1,2})(?::?([0-5]\d))?)?(?: \([^)]*\)|\[[^\]]*\])?$/i;
const COMPACT_CLOCK = /^((?:19|20)\d{6})[T ]?(\d{2})(\d{2})(\d{2})?(Z|[+-]\d{2,4})?$/;

/** What programs write, and so nearly every time in a log or a feed. */
const ISO = /^\d{4}-\d\d-\d\d[T ](?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d{3})?(?:Z|[+-](?:0\d|1[0-3]):[0-5]\d)?$/;

const SERIAL_EPOCHS = { 1900: dayNumber("1899-12-30"), 1904: dayNumber("1904-01-01") };

/** A spreadsheet's serial date. Its fraction is rounded when it is saved, so it is good to the second only. */
export function serialMs(serial: number, from1904: boolean): number {
  return SERIAL_EPOCHS[from1904 ? 1904 : 1900] * MS_PER_DAY + Math.round(serial * 86_400) * 1000;
}

/** Full-width punctuation becomes plain, and the day of the week goes. */
export function plainTime(text: string): string {
  return /[^\d\-/.,:TZ +]/.test(text)
    ? text
        .normalize("NFKC")
        .replace(/[‐-―−]/g, "-")
        .replace(WEEKDAY, "")
        .trim()
    : text;
}

/** Null when the text is no date or time that exists. `order` is asked only when the answer depends on it. */
export function parseTime(written: string, order: () => DateOrder, from1904 = false): WrittenTime | null {
  if (ISO.test(written)) return isoTime(written);
  const text = plainTime(written).replace(COMPACT_CLOCK, (_, date, hour, minute, second = "00", zone = "") => {
    return `${date}T${hour}:${minute}:${second}${zone}`;
  });
  const date = leadingDate(text, order);
  if (!date) return countedTime(text, from1904);
  const midnight = midnightMs(date.year, date.month, date.day);
  if (midnight === null) return null;
  if (date.length === text.length) return { wallMs: midnight, offsetMs: null };
  // Without a gap, `2026-03-0510:30` and `2026-03-110:30` could not be split for sure.
  if (/\d\d/.test(text.slice(date.length - 1, date.length + 1))) return null;
  return withClock(midnight, text.slice(date.length));
}

const digitAt = (text: string, at: number): number => text.charCodeAt(at) - 48;
const pairAt = (text: string, at: number): number => 10 * digitAt(text, at) + digitAt(text, at + 1);

/** Each digit of `2026-03-05T14:30:00.000+08:00` has its place, and reading it there is several times faster. */
function isoTime(text: string): WrittenTime | null {
  const midnight = midnightMs(100 * pairAt(text, 0) + pairAt(text, 2), pairAt(text, 5), pairAt(text, 8));
  if (midnight === null) return null;
  const seconds = (pairAt(text, 11) * 60 + pairAt(text, 14)) * 60 + pairAt(text, 17);
  const hasFraction = text.charAt(19) === ".";
  const ms = hasFraction ? 10 * pairAt(text, 20) + digitAt(text, 22) : 0;
  const offset = text.slice(hasFraction ? 23 : 19);
  return { wallMs: midnight + seconds * 1000 + ms, offsetMs: offset ? offsetOf(offset) : null };
}

/** Null for a date that is not on the calendar. */
export function midnightMs(year: number, month: number, day: number): number | null {
  if (year < 100 || month < 1 || month > 12 || day < 1) return null;
  const ms = Date.UTC(year, month - 1, day);
  return day <= 28 || ms < Date.UTC(year, month) ? ms : null;
}

/** Two digits mean 1970 to 2069. */
export function fullYear(digits = ""): number {
  const year = Number(digits);
  return digits.length > 2 ? year : year + (year < 70 ? 2000 : 1900);
}

type LeadingDate = { year: number; month: number; day: number; length: number };

function leadingDate(text: string, order: () => DateOrder): LeadingDate | null {
  let match = YEAR_FIRST.exec(text) ?? COMPACT.exec(text) ?? YEAR_THEN_NAME.exec(text);
  if (match) return dateOf(match, 1, 2, 3);
  match = YEAR_LAST.exec(text);
  if (match) {
    const [first, second] = [Number(match[1]), Number(match[2])];
    const year = fullYear(match[3]);
    const sameEitherWay =
      first === second || (midnightMs(year, first, second) ?? midnightMs(year, second, first)) === null;
    return sameEitherWay || order() === "day-first" ? dateOf(match, 3, 2, 1) : dateOf(match, 3, 1, 2);
  }
  match = DAY_THEN_NAME.exec(text);
  if (match) return dateOf(match, 3, 2, 1);
  match = NAME_THEN_DAY.exec(text);
  return match && dateOf(match, 3, 1, 2);
}

function dateOf(match: RegExpExecArray, yearAt: number, monthAt: number, dayAt: number): LeadingDate {
  const month = match[monthAt] ?? "";
  return {
    year: fullYear(match[yearAt]),
    month: month.length > 2 ? MONTHS.findIndex((name) => name.startsWith(month.toLowerCase())) + 1 : Number(month),
    day: Number(match[dayAt]),
    length: match[0].length,
  };
}

/** A spreadsheet's serial date, or seconds or milliseconds since 1970. Their lengths tell them apart. */
function countedTime(text: string, from1904: boolean): WrittenTime | null {
  const digits = /^(\d+)(?:[.,]\d+)?$/.exec(text)?.[1]?.length;
  const count = Number(text.replace(",", "."));
  if (digits === 5) return { wallMs: serialMs(count, from1904), offsetMs: null };
  if (digits === 9 || digits === 10) return { wallMs: Math.round(count * 1000), offsetMs: 0 };
  if (digits === 12 || digits === 13) return { wallMs: Math.round(count), offsetMs: 0 };
  return null;
}

function withClock(midnight: number, text: string): WrittenTime | null {
  const match = CLOCK.exec(text);
  if (!match) return null;
  const hour = hourOfDay(Number(match[2]), match[1] ?? match[6] ?? match[7]);
  const minute = Number(match[3]);
  const second = Number(match[4] ?? 0);
  const ms = match[5] ? Number(match[5].padEnd(3, "0").slice(0, 3)) : 0;
  const offsetMs = match[8] ? offsetOf(match[8]) : null;
  const sinceMidnight = ((hour * 60 + minute) * 60 + second) * 1000 + ms;
  // 24:00 is the end of the day.
  if (minute > 59 || second > 59 || !(sinceMidnight <= MS_PER_DAY) || Number.isNaN(offsetMs)) return null;
  return { wallMs: midnight + sinceMidnight, offsetMs };
}

/** NaN for an hour that its half of the day does not have. */
function hourOfDay(hour: number, half: string | undefined): number {
  if (half === undefined) return hour;
  if (/a|凌晨|早上|上午/i.test(half)) return hour > 12 ? Number.NaN : hour % 12;
  if (half === "中午" && hour === 11) return hour;
  if (half === "晚上" && hour === 12) return 24;
  return hour < 12 ? hour + 12 : hour;
}

/** NaN for anything else, such as `CST`, which names three different zones. */
const offsetOf = memoize((text: string): number => {
  const match = /^[([]/.test(text) ? null : OFFSET.exec(text);
  const minutes = match ? Number(match[2] ?? 0) * 60 + Number(match[3] ?? 0) : Number.NaN;
  return minutes <= 14 * 60 ? (match?.[1] === "-" ? 0 - minutes : minutes) * MS_PER_MINUTE : Number.NaN;
});
