import { serialMs } from "../values/parse-time";

/** What a spreadsheet keeps of a number. */
const SIGNIFICANT_DIGITS = 15;
/** The formats that need no definition (ECMA-376 part 1, 18.8.30), with the East Asian and Thai ones. */
const BUILT_IN_DATES = [
  [14, 22],
  [27, 36],
  [45, 47],
  [50, 58],
  [71, 81],
] as const;
const LAST_SERIAL = 2_958_465;

/** Turns a number as it is saved into the text that a reader should see. */
export type NumberFormat = (saved: string) => string;

export function numberFormat(id: number, code: string | undefined, from1904: boolean): NumberFormat {
  const isDate = code
    ? /[ymdhs]/i.test(code.replace(/"[^"]*"|[\\_*].|\[[^\]]*\]/g, ""))
    : BUILT_IN_DATES.some(([first, last]) => id >= first && id <= last);
  if (isDate) return (saved) => dateText(saved, from1904);
  // An id such as 007 or T007 is often the number 7, shown as 000 or "T"000.
  const padded = /^((?:"\p{L}[^"]{0,20}"|\\\p{L}){0,5})(0{2,30})(?:_.|\\ )?(?:;|$)/u.exec(code ?? "");
  if (!padded) return numberText;
  const [prefix, digits] = [padded[1]?.replace(/["\\]/g, ""), padded[2]?.length ?? 0];
  return (saved) => numberText(saved).replace(/^\d+$/, (whole) => prefix + whole.padStart(digits, "0"));
}

/** A number that may have lost digits is written as `2.107E+16`, which no column takes for an id. */
export function numberText(saved: string): string {
  const value = Number(saved);
  if (!Number.isFinite(value)) return saved;
  if (Math.abs(value) < 10 ** SIGNIFICANT_DIGITS) return String(Number(value.toPrecision(SIGNIFICANT_DIGITS)));
  // Digits that no rounding could have left were written in full by a program.
  const roundings = [String(value), BigInt(value).toString()];
  return /^\d+[1-9]$/.test(saved) && !roundings.includes(saved) ? saved : value.toExponential().toUpperCase();
}

/** A serial below 1 is a time with no date. */
function dateText(saved: string, from1904: boolean): string {
  const serial = Number(saved);
  if (!(serial >= 0 && serial <= LAST_SERIAL)) return numberText(saved);
  const [day, time] = new Date(serialMs(serial, from1904)).toISOString().split(/[T.]/) as [string, string];
  if (serial < 1) return time;
  return time === "00:00:00" ? day : `${day} ${time}`;
}
