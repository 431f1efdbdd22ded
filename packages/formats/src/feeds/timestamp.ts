import { parseTime, type WrittenTime } from "../values/parse-time";
import { kind } from "./shape";

const CLOCK = String.raw`[Tt ]([01]\d|2[0-4])(:?[0-5]\d(:?([0-5]\d|60))?)?([.,]\d{1,12})?([Zz]|[+-]([01]\d|2[0-3])(:?[0-5]\d)?)?`;
const DATE = String.raw`\d{4}-?((0[1-9]|1[0-2])-?(0[1-9]|[12]\d|3[01])|W[0-5]\d-?[1-7]|[0-3]\d\d)`;
const ISO_8601 = new RegExp(`^${DATE}(${CLOCK})?$`);

export const timestamp = kind(
  (value) => typeof value === "string" && ISO_8601.test(value),
  "an ISO 8601 time, such as 2026-03-05T14:30:00+08:00",
  " ISO 8601 时间，例如 2026-03-05T14:30:00+08:00",
);

/** Of a text that has passed as a `timestamp`. Week dates, ordinal dates and leap seconds pass, but are not read. */
export function readTimestamp(text: string): WrittenTime | "unreadable" {
  return parseTime(text, () => "day-first") ?? "unreadable";
}

/** The same for every way of writing one instant. */
export function timeKey(text: string | undefined, time = text && readTimestamp(text)): string | number | undefined {
  if (!time || typeof time === "string") return text;
  return time.offsetMs === null ? `wall ${time.wallMs}` : time.wallMs - time.offsetMs;
}
