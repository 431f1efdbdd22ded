import type { Day } from "@teachline/domain/calendar";
import type { RowProblem } from "@teachline/domain/refusal";

export const DATE_ORDERS = ["day-first", "month-first"] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

export type ReadOptions = {
  /** The institution's zone: times without an offset are read in it, and days are counted in it. */
  timeZone: string;
  today: Day;
  /** How to read `05/03/2026`. Without it the column decides, or the file is refused. */
  dateOrder?: DateOrder;
  /** Any name that iconv-lite knows. Without it the encoding is detected. */
  encoding?: string;
};

/** Both lists are in the file's order. `row` is the number that a spreadsheet shows. */
export type Parsed<Row> = { rows: (Row & { row: number })[]; problems: RowProblem[] };
