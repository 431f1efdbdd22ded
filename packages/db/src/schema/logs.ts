import { bigint, date, index, integer, pgTable, primaryKey, text, uuid } from "drizzle-orm/pg-core";
import { imports } from "./evidence";

/**
 * How many rows of `log_actions` have each action: the sum over writers. Triggers keep it. Each connection adds to
 * rows of its own, so that a feed never waits for the row that a long import has changed.
 */
export const logTallies = pgTable(
  "log_tallies",
  {
    action: text().notNull(),
    /** The id of a connection's process, or 0 for counts that have been gathered. */
    writer: integer().notNull(),
    count: bigint({ mode: "number" }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.action, table.writer] })],
);

/** Each import of a course workbook. The exports of one series are cumulative, so the latest one stands. */
export const courseExports = pgTable(
  "course_exports",
  {
    importId: integer()
      .primaryKey()
      .references(() => imports.id, { onDelete: "cascade" }),
    /** The fingerprint of its platform, term, course and class. */
    series: uuid().notNull(),
    exportedOn: date().notNull(),
  },
  (table) => [index("course_exports_series").on(table.series)],
);
