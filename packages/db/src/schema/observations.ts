import type { TimedNote } from "@teachline/domain/observation";
import { sql } from "drizzle-orm";
import { check, date, index, integer, jsonb, pgTable, primaryKey, text, uniqueIndex, uuid } from "drizzle-orm/pg-core";
import { identity, instant, now } from "./columns";
import { records } from "./evidence";
import { personReference } from "./people";

/** One observer's part in a visit. It copies its lesson from the teaching table, which a later import may correct. */
export const observationAssignments = pgTable(
  "observation_assignments",
  {
    id: identity(),
    /** Shared by the two assignments of a double-scored lesson. */
    visitId: uuid().notNull(),
    /** The first day of its term when it was stored. */
    term: date().notNull(),
    teacherId: personReference(),
    course: text().notNull(),
    class: text().notNull(),
    observerId: personReference(),
    instrumentId: text().notNull(),
    instrumentVersion: integer().notNull(),
    dueOn: date().notNull(),
    /** The standing sheet that completes it. */
    recordId: uuid().references(() => records.id, { onDelete: "set null" }),
    remindedOn: date(),
    createdAt: now(),
    cancelledAt: instant(),
  },
  (table) => [
    uniqueIndex("observation_assignments_visit")
      .on(table.visitId, table.observerId)
      .where(sql`${table.cancelledAt} is null`),
    index("observation_assignments_record").on(table.recordId),
    index("observation_assignments_term").on(table.term),
    index("observation_assignments_teacher").on(table.teacherId, table.term),
    index("observation_assignments_observer").on(table.observerId, table.term),
    check("observation_assignments_other", sql`${table.observerId} <> ${table.teacherId}`),
  ],
);

/** How many visits a teacher is to have in a term. */
export const observationQuotas = pgTable(
  "observation_quotas",
  { teacherId: personReference(), term: date().notNull(), visits: integer().notNull() },
  (table) => [primaryKey({ columns: [table.teacherId, table.term] }), index("observation_quotas_term").on(table.term)],
);

const sheetKey = () =>
  uuid()
    .primaryKey()
    .references(() => records.id, { onDelete: "cascade" });

/** A sheet without timed notes has no row. */
export const observationNotes = pgTable("observation_notes", {
  recordId: sheetKey(),
  notes: jsonb().$type<TimedNote[]>().notNull(),
});

export const observationReplies = pgTable("observation_replies", {
  recordId: sheetKey(),
  text: text().notNull(),
  writtenAt: now(),
});
