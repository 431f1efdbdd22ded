import type { LogStream } from "@teachline/formats/logs/log-entry";
import { remember } from "@teachline/formats/logs/remember";
import type { Store } from "./importer";
import type { Fate } from "./logs/fate";
import { storeLog } from "./logs/store-log";
import { loadStaffIds } from "./match-teachers";

/** A log by staff ids, in which one that the roster lacks is a bad row. */
export function importLogs(log: LogStream<string>): Store {
  return async (scope) => {
    const find = await loadStaffIds(scope.tx);
    const judge = remember((staffId): Fate => {
      const found = find(staffId);
      return typeof found === "number" ? { teacherId: found } : { refused: found };
    });
    return storeLog(scope, log, judge);
  };
}
