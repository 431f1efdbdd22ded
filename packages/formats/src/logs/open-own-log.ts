import { detached } from "@teachline/domain/detached";
import { LAYOUTS } from "../layouts";
import type { ReadOptions } from "../read-options";
import type { Cells } from "../table/column";
import { openTable, type TableSource } from "../table/open-table";
import type { LogEntry, LogStream } from "./log-entry";
import { LogTimes } from "./log-times";
import { rememberCells } from "./remember";

/** A log in the product's own layout, where `who` is a staff id. */
export async function openOwnLog(from: TableSource, options: ReadOptions): Promise<LogStream<string>> {
  const table = await openTable(from, LAYOUTS.logs, options);
  const staff = table.column("staff_id");
  const time = table.column("time");
  const action = table.column("action");
  const id = table.column("id");
  const times = new LogTimes(time.heading, options);
  await times.survey(table, (cells) => time.peek(cells));
  const whoOf = rememberCells(staff, (cells) => staff.requiredId(cells));
  const actionOf = rememberCells(action, (cells) => action.required(cells));
  const idOf = (cells: Cells) => (id.exists && detached(id.optionalId(cells))) || null;
  return {
    ignored: () => table.ignored,
    batches: () =>
      table.batches<LogEntry<string>>({
        parse(cells, row) {
          const who = whoOf(cells);
          const { time: instant, day, clock } = times.read(time.peek(cells), row);
          return { row, who, time: instant, day, clock, action: actionOf(cells), id: idOf(cells) };
        },
      }),
  };
}
