import type { Day } from "@teachline/domain/calendar";
import type { Ignored } from "@teachline/domain/import-plan";
import type { Parsed } from "../read-options";

export type LogTime = {
  time: Date;
  day: Day;
  /**
   * The time as written, in one spelling: `2026-03-05T06:30:00.000Z` if it had an offset, else the wall time
   * `2026-03-05T14:30:00.000`. It is part of the row's identity, so it does not depend on the time zone option.
   */
  clock: string;
};

/** An action in a log. Rows of one person share one `who`. */
export type LogEntry<Who> = LogTime & {
  who: Who;
  action: string;
  id: string | null;
  /** What tells it from other events, where the file has more to go by than the clock and the action. Never stored. */
  content?: string[];
};

/** A log that is read as it is stored. `ignored` is complete once the batches have ended. */
export type LogStream<Who> = {
  batches(): AsyncIterable<Parsed<LogEntry<Who>>> | Iterable<Parsed<LogEntry<Who>>>;
  ignored(): Ignored[];
};

/** A busy site's year. Logs are streamed, so these bound the time that an import takes, and not its memory. */
export const LOG_LIMITS = { bytes: 4 * 2 ** 30, rows: 10_000_000 };
