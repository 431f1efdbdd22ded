import type { Day } from "@teachline/domain/calendar";
import { RowFault } from "../faults";
import type { LogTime } from "../logs/log-entry";
import { LogTimes } from "../logs/log-times";
import type { ReadOptions } from "../read-options";
import type { Sheet } from "../table/sheet";
import { cleanText } from "../values/clean-text";

/** Something that the teacher set or held. `title` tells it from the others, and is never stored. */
export type CourseItem = { action: string; title: string; time: LogTime | null };

/** What is left of a workbook about students once the students are gone. */
export type CourseWorkbook = {
  items: CourseItem[];
  /** The actions that its sheets speak of, whether or not there were any. */
  covers: string[];
  /** Titles and class names, which may tell the course. */
  clues: string[];
  /** The day of the export if it is written, and else the last day that the workbook mentions. */
  lastDay: Day | null;
  studentRows: number;
};

const WRITTEN = /(?<!\d)(20\d\d)[-/.年](\d\d?)[-/.月](\d\d?)(?!\d)日?(?:[ T](\d\d?:\d\d(?::\d\d)?))?/;

export type FindTime = (text: string) => LogTime | null;

/** Finds a past date, perhaps with a time, that has its year first. No other order is known from these platforms. */
export function timeFinder(options: ReadOptions): FindTime {
  const times = new LogTimes("", options);
  return (text) => {
    const [, year, month, day, clock] = WRITTEN.exec(text) ?? [];
    try {
      return year ? times.read(`${year}-${month}-${day} ${clock ?? ""}`, 0) : null;
    } catch (fault) {
      if (fault instanceof RowFault) return null;
      throw fault;
    }
  };
}

export async function cleanRows(sheet: Sheet): Promise<string[][]> {
  const all: string[][] = [];
  for await (const { rows } of sheet.batches()) for (const cells of rows) all.push(cells.map(cleanText));
  return all;
}

export function laterDay(day: Day | null, time: LogTime | null): Day | null {
  return time && (day === null || time.day > day) ? time.day : day;
}
