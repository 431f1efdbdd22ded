import type { Text } from "@teachline/domain/form/form";
import type { Estimate } from "@teachline/domain/scoring";
import { ENROLMENT_STATUSES, ENTRY_KINDS, TRAINING_LEVELS } from "@teachline/domain/training";
import { sql } from "drizzle-orm";
import {
  boolean,
  check,
  date,
  doublePrecision,
  index,
  integer,
  jsonb,
  pgEnum,
  pgTable,
  primaryKey,
  text,
  uniqueIndex,
} from "drizzle-orm/pg-core";
import { identity } from "./columns";
import { imports } from "./evidence";
import { personReference } from "./people";

export const trainingKind = pgEnum("training_kind", ENTRY_KINDS);
export const trainingLevel = pgEnum("training_level", TRAINING_LEVELS);
export const enrolmentStatus = pgEnum("enrolment_status", ENROLMENT_STATUSES);

export const trainingEntries = pgTable("training_entries", {
  id: identity(),
  /** In lower case. */
  code: text().notNull().unique(),
  kind: trainingKind().notNull(),
  level: trainingLevel().notNull(),
  title: jsonb().$type<Text>().notNull(),
  outline: jsonb().$type<Text>().notNull(),
  keywords: text().array().notNull(),
  hours: doublePrecision().notNull(),
  link: text(),
  programme: text(),
  archived: boolean().notNull().default(false),
});

export const trainingRuns = pgTable(
  "training_runs",
  {
    id: identity(),
    entryId: integer()
      .notNull()
      .references(() => trainingEntries.id),
    startsOn: date().notNull(),
    endsOn: date().notNull(),
    /** Null for a past run that is known only from imported attendance. */
    seats: integer(),
    hours: doublePrecision().notNull(),
    place: text().notNull().default(""),
  },
  (table) => [
    index("training_runs_entry").on(table.entryId),
    check("training_runs_order", sql`${table.startsOn} <= ${table.endsOn}`),
  ],
);

/** A teacher in a run, on a resource (no run), or in outside training (no entry either). */
export const trainingEnrolments = pgTable(
  "training_enrolments",
  {
    id: identity(),
    teacherId: personReference(),
    /** Names the run, the resource or the outside training, so that a teacher has each once. */
    subject: text().notNull(),
    entryId: integer().references(() => trainingEntries.id),
    runId: integer().references(() => trainingRuns.id, { onDelete: "cascade" }),
    outsideTitle: text(),
    outsideKeywords: text().array().notNull().default([]),
    status: enrolmentStatus().notNull(),
    enrolledOn: date().notNull(),
    /** Every dimension as it was shown on enrolling. No rescoring changes it. Null for an invitation, if unknown, or after an upheld dispute. */
    levels: jsonb().$type<Record<string, Estimate | null>>(),
    /** The model that gave `levels`. */
    modelId: integer(),
    completedOn: date(),
    /** Credited on completion. */
    hours: doublePrecision(),
  },
  (table) => [
    uniqueIndex("training_enrolments_subject").on(table.teacherId, table.subject),
    // Seats are counted from it alone, since `levels` makes the rows wide.
    index("training_enrolments_seats").on(table.runId, table.status, table.teacherId),
    index("training_enrolments_entry").on(table.entryId),
  ],
);

export const trainingGoals = pgTable(
  "training_goals",
  {
    id: identity(),
    teacherId: personReference(),
    /** A keyword or a dimension. */
    target: text().notNull(),
    level: integer().notNull(),
    dueOn: date().notNull(),
    shared: boolean().notNull().default(false),
    setOn: date().notNull(),
    startLevel: doublePrecision(),
  },
  (table) => [uniqueIndex("training_goals_target").on(table.teacherId, table.target)],
);

/** An offer to help colleagues with a keyword. It is the teacher's own, and says nothing of their level. */
export const trainingMentors = pgTable(
  "training_mentors",
  { teacherId: personReference(), keyword: text().notNull() },
  (table) => [primaryKey({ columns: [table.teacherId, table.keyword] })],
);

/** Each entry or enrolment that an import named, as the import found it (null if it added it) and as it left it. */
export const trainingClaims = pgTable(
  "training_claims",
  {
    importId: integer()
      .notNull()
      .references(() => imports.id, { onDelete: "cascade" }),
    tableName: text().notNull(),
    rowId: integer().notNull(),
    before: jsonb(),
    after: jsonb().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.tableName, table.rowId, table.importId] }),
    index("training_claims_import").on(table.importId),
  ],
);
