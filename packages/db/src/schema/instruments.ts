import { INSTRUMENT_KINDS } from "@teachline/domain/instrument";
import { boolean, integer, pgEnum, pgTable, primaryKey, text } from "drizzle-orm/pg-core";
import { instant, now } from "./columns";

export const instrumentKind = pgEnum("instrument_kind", INSTRUMENT_KINDS);

/** One row for each version. */
export const instruments = pgTable(
  "instruments",
  {
    id: text().notNull(),
    version: integer().notNull(),
    kind: instrumentKind().notNull(),
    /** A `Form` as JSON text, which unlike jsonb keeps its languages in order. */
    form: text().notNull(),
    builtIn: boolean().notNull().default(false),
    /** Null for a draft. From then on `form` never changes. */
    publishedAt: instant(),
    /** No longer offered for new work. What already uses it goes on doing so. */
    retired: boolean().notNull().default(false),
    updatedAt: now(),
  },
  (table) => [primaryKey({ columns: [table.id, table.version] })],
);
