// What undoing an import needs to know, beyond the rows that carry its id.

import { date, index, integer, json, jsonb, pgTable, primaryKey, text, uuid } from "drizzle-orm/pg-core";
import { imports } from "./evidence";
import { personReference } from "./people";
import { teaching } from "./teaching";

const importReference = () =>
  integer()
    .notNull()
    .references(() => imports.id);

/** Rows that were stored already when they came again. If their first import is undone, they pass to this one. */
export const importRepeats = pgTable(
  "import_repeats",
  {
    /** Null for a feed. */
    importId: integer().references(() => imports.id),
    teacherId: personReference(),
    fingerprints: uuid().array().notNull(),
  },
  (table) => [index("import_repeats_teacher").on(table.teacherId)],
);

/** The class size that each import gave a pair. The latest that stands is the pair's. */
export const teachingClaims = pgTable(
  "teaching_claims",
  {
    teachingId: integer()
      .notNull()
      .references(() => teaching.id, { onDelete: "cascade" }),
    importId: importReference(),
    classSize: integer().notNull(),
    /** Null if the import added the pair. */
    sizeBefore: integer(),
  },
  (table) => [
    primaryKey({ columns: [table.teachingId, table.importId] }),
    index("teaching_claims_import").on(table.importId),
  ],
);

/** The pairs that an import took out of the teaching table. */
export const removedTeaching = pgTable("removed_teaching", {
  importId: importReference(),
  term: date().notNull(),
  course: text().notNull(),
  class: text().notNull(),
  teacherId: personReference(),
  classSize: integer().notNull(),
  addedBy: integer().references(() => imports.id),
});

/** What the sender's records were after a OneRoster import, to which the next delta is applied. No student is in it. */
export const onerosterStates = pgTable("oneroster_states", {
  importId: importReference().primaryKey(),
  state: json().notNull(),
});

/** Each person whom a roster named or changed. */
export const rosterEntries = pgTable(
  "roster_entries",
  {
    importId: importReference(),
    personId: personReference(),
    /** The person's details, roles and memberships. Null if the roster added them. */
    before: jsonb(),
    /** Null, as is `before`, if the roster changed nothing. */
    after: jsonb(),
  },
  (table) => [
    primaryKey({ columns: [table.importId, table.personId] }),
    index("roster_entries_person").on(table.personId),
  ],
);
