import { detached } from "@teachline/domain/detached";
import { Unsettled } from "../faults";
import type { ReadOptions } from "../read-options";
import { type Cells, Column } from "../table/column";
import { DateOrderSurvey } from "../table/date-order";
import type { Table } from "../table/table";
import { canonicalClock, TimeColumn } from "../table/time-column";
import { plainTime, YEAR_LAST } from "../values/parse-time";
import type { LogTime } from "./log-entry";

/** A longer log is surveyed only until its date order is known. A later date in the other order is then a bad row. */
const ALWAYS_SURVEYED_ROWS = 50_000;

/** The times of a log, given as text, since they may be pieced together from two columns or lack their year. */
export class LogTimes {
  private readonly times: TimeColumn;
  private last?: { text: string; time: LogTime };

  constructor(
    heading: string,
    private readonly options: ReadOptions,
  ) {
    this.times = new TimeColumn(new Column(heading, 0), options);
  }

  /** Call it before `read`. */
  async survey(table: Table<string>, textOf: (cells: Cells) => string): Promise<void> {
    if (this.options.dateOrder) return;
    const unaided = new DateOrderSurvey({ timeZone: this.options.timeZone, today: this.options.today });
    let needsOrder = false;
    let lastDate = "";
    await walk(
      table,
      (cells, row) => {
        const text = textOf(cells);
        const date = YEAR_LAST.exec(plainTime(text))?.[0];
        if (date && date !== lastDate) {
          lastDate = date;
          needsOrder = true;
          unaided.see(text, row);
          this.times.survey([text], row);
        }
      },
      (rows) => rows >= ALWAYS_SURVEYED_ROWS && (!needsOrder || decides(unaided)),
    );
  }

  /** Throws a `RowFault`. Neighbours often share their time, which is then read once. */
  read(cell: string, row: number): LogTime {
    if (cell !== this.last?.text) {
      const text = detached(cell);
      const moment = this.times.read([text], row);
      this.last = { text, time: { time: new Date(moment.instantMs), day: moment.day, clock: canonicalClock(moment) } };
    }
    return this.last.time;
  }
}

/** Shows `see` each row of the right shape, until `isEnough` says so after a batch. */
export async function walk(
  table: Table<string>,
  see: (cells: Cells, row: number) => void,
  isEnough: (rows: number) => boolean = () => false,
): Promise<void> {
  let rows = 0;
  const parse = (cells: Cells, row: number): null => {
    rows += 1;
    see(cells, row);
    return null;
  };
  for await (const _ of table.batches({ parse })) if (isEnough(rows)) break;
}

function decides(survey: DateOrderSurvey): boolean {
  try {
    survey.decide("", 0);
    return true;
  } catch (error) {
    if (error instanceof Unsettled) return false;
    throw error;
  }
}
