import type { Day } from "@teachline/domain/calendar";
import type { DateOrder, Ignored } from "@teachline/domain/import-plan";
import type { RowProblem } from "@teachline/domain/refusal";

export type { DateOrder };

export type ReadOptions = {
  /** The institution's zone: days are counted in it. */
  timeZone: string;
  /** The zone of times without an offset, if it is not the institution's. */
  fileTimeZone?: string;
  today: Day;
  /** How to read `05/03/2026`. Without it the column decides, or the file is refused. */
  dateOrder?: DateOrder;
  /** The order of an earlier such file. It serves only where no date of the column tells. */
  rememberedDateOrder?: DateOrder;
  /** Filled in by the columns of dates, to say how they were read. */
  datesSeen?: { any?: true; order?: DateOrder; remembered?: true };
  /** Serial dates count from 1904, as the workbook says. */
  from1904?: boolean;
  /** Any name that iconv-lite knows. Without it the encoding is detected. */
  encoding?: string;
};

/** Both lists are in the file's order. `row` is the number that a spreadsheet shows. */
export type Parsed<Row> = { rows: (Row & { row: number })[]; problems: RowProblem[]; ignored?: Ignored[] };
