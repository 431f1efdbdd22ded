import { type Day, dayFromNumber, MS_PER_DAY } from "@teachline/domain/calendar";
import { type Term, termAfter, termOf, termsBetween } from "@teachline/domain/terms";
import type { DateOrder } from "../read-options";
import { parseTime, YEAR_LAST } from "./parse-time";

/** A day that each part of the year surely holds. Seasons are the northern ones. */
const PARTS: [name: RegExp, day: string][] = [
  [/^(?:spring|sp|春季?)$/, "04-15"],
  [/^(?:summer|夏季?)$/, "07-15"],
  [/^(?:autumn|fall|fa|秋季?)$/, "10-15"],
  [/^(?:h1|1h|上半年)$/, "04-01"],
  [/^(?:h2|2h|下半年)$/, "10-01"],
];
const ORDINALS = [
  /^(?:[st]?0?1|1st|first|一)$/,
  /^(?:[st]?0?2|2nd|second|二)$/,
  /^(?:[st]?0?3|3rd|third|三)$/,
  /^(?:[st]?0?4|4th|fourth|四)$/,
];
const YEARS = /(?<!\d)((?:19|20)\d\d)(?: ?[-/~–—至] ?((?:19|20)\d\d|\d\d)(?!\d))?(?!\d)/;

/**
 * The institution's term that a label means: `2026-09-01`, `2026-09`, `2026 autumn`, `2026H2`, `2026-2` (the second to
 * begin in 2026) or `2026-2027-1` (the first of that academic year). Null if it is none of these.
 */
export function parseTerm(
  label: string,
  startMonths: readonly number[],
  dateOrder?: () => DateOrder,
  from1904 = false,
): Term | null {
  const text = label.normalize("NFKC").toLowerCase();
  const date = dayIn(text, startMonths, from1904, dateOrder);
  if (date) return termOf(date, startMonths);

  const [written, first, second] = YEARS.exec(text) ?? [];
  if (!written) return null;
  const year = Number(first);
  const academic = second !== undefined && Number(second) % 100 === (year + 1) % 100;
  const rest = text
    .replace(academic ? written : String(year), "")
    .replace(/semester|term|sem|学年|学期|年度|[第\s\-_/.,()]/g, "");
  const name = rest.replace(/^年/, "");
  const part = PARTS.find(([pattern]) => pattern.test(name))?.[1];
  if (part) return termOf(`${academic && part < "08" ? year + 1 : year}-${part}`, startMonths);

  // Of an academic year, 上 and 下 are the first and second terms; of a calendar year, its halves.
  const position = /^[上下]$/.test(name) ? "上下".indexOf(name) : ORDINALS.findIndex((pattern) => pattern.test(name));
  if (position < 0 || position >= startMonths.length) return null;
  if (!academic) {
    const terms = termsBetween(`${year}-01-01`, `${year}-12-31`, startMonths);
    return terms.filter(({ start }) => start >= `${year}`)[position] ?? null;
  }
  let term = termOf(`${year}-10-15`, startMonths);
  for (let step = 0; step < position; step++) term = termAfter(term.end, startMonths);
  return term;
}

function dayIn(
  text: string,
  startMonths: readonly number[],
  from1904: boolean,
  dateOrder?: () => DateOrder,
): Day | null {
  const [, year, month, unit] = /^(\d{4}) ?[-/.年] ?(\d\d?)(月)?$/.exec(text) ?? [];
  if (year && month) {
    // A single small digit counts terms.
    const isMonth = unit || month.length === 2 || Number(month) > startMonths.length;
    return isMonth && Number(month) >= 1 && Number(month) <= 12 ? `${year}-${month.padStart(2, "0")}-15` : null;
  }
  const [one, other] = (["day-first", "month-first"] as const).map((order) => {
    const time = parseTime(text, () => order, from1904);
    return time && termOf(dayFromNumber(Math.floor(time.wallMs / MS_PER_DAY)), startMonths).start;
  });
  // 01/09/2026 may be January or September.
  if (one && other && one !== other && dateOrder) return dateOrder() === "day-first" ? one : other;
  return YEAR_LAST.test(text) && one && other && one !== other ? null : (one ?? other ?? null);
}
