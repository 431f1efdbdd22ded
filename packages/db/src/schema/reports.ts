import type { TeacherFigures, UnitFigures } from "@teachline/domain/report-figures";
import { sql } from "drizzle-orm";
import { check, date, integer, json, pgTable, primaryKey } from "drizzle-orm/pg-core";
import { identity, instant } from "./columns";
import { people, personReference, units } from "./people";
import { models } from "./scores";

/** It has dates of its own, and so outlives any change to the months in which terms begin. */
export const closedTerms = pgTable(
  "closed_terms",
  {
    id: identity(),
    /** Both days belong to it. */
    firstDay: date().notNull().unique(),
    lastDay: date().notNull(),
    modelId: integer()
      .notNull()
      .references(() => models.id),
    closedAt: instant().notNull(),
    closedBy: integer().references(() => people.id, { onDelete: "set null" }),
  },
  (table) => [check("closed_terms_dates", sql`${table.firstDay} <= ${table.lastDay}`)],
);

const termReference = () =>
  integer()
    .notNull()
    .references(() => closedTerms.id, { onDelete: "cascade" });

// The figures are only ever read whole, and as `json` a long list of short numbers takes less room than as `jsonb`.

export const teacherReports = pgTable(
  "teacher_reports",
  {
    termId: termReference(),
    teacherId: personReference(),
    /** Their last unit within the term. */
    unitId: integer().references(() => units.id, { onDelete: "set null" }),
    figures: json().$type<TeacherFigures>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.termId, table.teacherId] })],
);

export const unitReports = pgTable(
  "unit_reports",
  {
    termId: termReference(),
    unitId: integer()
      .notNull()
      .references(() => units.id, { onDelete: "cascade" }),
    figures: json().$type<UnitFigures>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.termId, table.unitId] })],
);
