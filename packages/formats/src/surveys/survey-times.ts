import type { Day } from "@teachline/domain/calendar";
import type { ReadOptions } from "../read-options";
import { type Cells, Column } from "../table/column";
import { TimeColumn } from "../table/time-column";
import { parseTime } from "../values/parse-time";

/** The Thai calendar is this many years ahead. */
const BUDDHIST_YEARS = 543;
const BUDDHIST_YEAR = /^25\d\d(?=[-/.])|(?<=^\d\d?[-/.]\d\d?[-/.])25\d\d/;
const MORNING = /ก่อนเที่ยง|a\. m\.|午前|오전/i;
const AFTERNOON = /หลังเที่ยง|p\. m\.|午後|오후/i;
/** What LimeSurvey writes for a survey that keeps no dates. */
const WITHHELD_MS = Date.UTC(1980, 0, 1);

/** Google Forms writes a time in the calendar and the language of whoever downloads it. */
function westernTime(text: string): string {
  return text
    .replace(BUDDHIST_YEAR, (year) => String(Number(year) - BUDDHIST_YEARS))
    .replace(MORNING, "上午")
    .replace(AFTERNOON, "下午");
}

const wallMsOf = (text: string): number | undefined =>
  (parseTime(westernTime(text), () => "day-first") ?? parseTime(westernTime(text), () => "month-first"))?.wallMs;

export const isTime = (text: string): boolean => wallMsOf(text) !== undefined;

export const isWithheld = (text: string): boolean => /1980|\b80\b|^29221/.test(text) && wallMsOf(text) === WITHHELD_MS;

export type SurveyTimes = { survey(cells: Cells, row: number): void; dayOf(cells: Cells, row: number): Day };

/** The day of each response. `stated` serves where the file has no dates, or withholds them. */
export function surveyTimes(column: Column | undefined, stated: Day | undefined, options: ReadOptions): SurveyTimes {
  const times = new TimeColumn(new Column(column?.heading ?? "date", 0), options);
  const timeIn = (cells: Cells): Cells => {
    const text = column?.peek(cells);
    return [text === undefined || (stated && isWithheld(text)) ? (stated ?? "") : westernTime(text)];
  };
  return {
    survey: (cells, row) => times.survey(timeIn(cells), row),
    dayOf: (cells, row) => times.read(timeIn(cells), row).day,
  };
}
