import { LAYOUTS } from "../layouts";
import type { ReadOptions } from "../read-options";
import { openTable, type TableSource } from "../table/open-table";
import type { LogEntry, LogStream } from "./log-entry";
import { LogTimes } from "./log-times";
import { detached, remember } from "./remember";

/** A log in the product's own layout, where `who` is a staff id. */
export async function openOwnLog(from: TableSource, options: ReadOptions): Promise<LogStream<string>> {
  const table = await openTable(from, LAYOUTS.logs, options);
  const staff = table.column("staff_id");
  const time = table.column("time");
  const action = table.column("action");
  const id = table.column("id");
  const times = new LogTimes(time.heading, options);
  await times.survey(table, (cells) => time.peek(cells));
  const kept = remember((text) => text);
  return {
    ignored: () => table.ignored,
    batches: () =>
      table.batches<LogEntry<string>>({
        parse(cells, row) {
          const who = kept(staff.requiredId(cells));
          const { time: instant, day, clock } = times.read(time.peek(cells), row);
          const text = kept(action.required(cells));
          return { row, who, time: instant, day, clock, action: text, id: detached(id.optionalId(cells)) || null };
        },
      }),
  };
}
