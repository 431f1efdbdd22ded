import type { Day } from "@teachline/domain/calendar";
import { LAYOUTS } from "./layouts";
import type { Parsed, ReadOptions } from "./read-options";
import { openTable, type TableSource } from "./table/open-table";
import { canonicalClock, TimeColumn } from "./table/time-column";

export type LogRow = {
  staffId: string;
  time: Date;
  day: Day;
  action: string;
  id: string | null;
  /**
   * The time as written, in one spelling: `2026-03-05T06:30:00.000Z` if it had an offset, else the wall time
   * `2026-03-05T14:30:00.000`. It is part of the row's identity, so it does not depend on the time zone option.
   */
  clock: string;
};

export async function readLogs(from: TableSource, options: ReadOptions): Promise<Parsed<LogRow>> {
  const table = await openTable(from, LAYOUTS.logs, options);
  const staff = table.column("staff_id");
  const times = new TimeColumn(table.column("time"), options);
  const action = table.column("action");
  const id = table.column("id");
  return table.read<LogRow>({
    survey: (cells, row) => times.survey(cells, row),
    parse(cells, row) {
      const staffId = staff.requiredId(cells);
      const moment = times.read(cells, row);
      return {
        row,
        staffId,
        time: new Date(moment.instantMs),
        day: moment.day,
        action: action.required(cells),
        id: id.optionalId(cells) || null,
        clock: canonicalClock(moment),
      };
    },
  });
}
