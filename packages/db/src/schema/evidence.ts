import { SOURCES } from "@teachline/domain/evidence";
import type { Answers } from "@teachline/domain/form/form";
import { IMPORT_KINDS } from "@teachline/domain/import-plan";
import { sql } from "drizzle-orm";
import {
  bigint,
  boolean,
  check,
  date,
  doublePrecision,
  index,
  integer,
  jsonb,
  pgEnum,
  pgTable,
  text,
  uniqueIndex,
  uuid,
} from "drizzle-orm/pg-core";
import { identity, instant, now } from "./columns";
import { people, personReference } from "./people";

export const source = pgEnum("source", SOURCES);
export const importKind = pgEnum("import_kind", IMPORT_KINDS);

export const imports = pgTable("imports", {
  id: identity(),
  kind: importKind().notNull(),
  /** Null for an import from before formats were told apart. */
  format: text(),
  fileName: text().notNull(),
  /** Null when a command imported the file. */
  authorId: integer().references(() => people.id, { onDelete: "set null" }),
  added: integer().notNull().default(0),
  updated: integer().notNull().default(0),
  repeated: integer().notNull().default(0),
  refused: integer().notNull().default(0),
  ignored: integer().notNull().default(0),
  waiting: integer().notNull().default(0),
  /** The units that a roster created. */
  addedUnits: integer().array().notNull().default([]),
  undoneAt: instant(),
  createdAt: now(),
});

/** A filled-in form about a teacher. The evidence that it gave points to it. */
export const records = pgTable(
  "records",
  {
    /** Chosen by the sender, so that a retry stores nothing twice. */
    id: uuid().primaryKey(),
    teacherId: personReference(),
    authorId: integer().references(() => people.id, { onDelete: "set null" }),
    source: source().notNull(),
    instrumentId: text().notNull(),
    instrumentVersion: integer().notNull(),
    day: date().notNull(),
    answers: jsonb().$type<Answers>().notNull().default({}),
    note: text().notNull().default(""),
    /** Of an interview: the TF-IDF weight in its notes of each keyword that was confirmed. */
    mentions: jsonb().$type<Record<string, number>>(),
    /** Whether the teacher lets heads and administrators read the answers of a self-assessment. */
    shared: boolean().notNull().default(false),
    importId: integer().references(() => imports.id),
    /** The identity of an imported form. */
    fingerprint: uuid(),
    createdAt: now(),
    voidedAt: instant(),
  },
  (table) => [
    index("records_teacher").on(table.teacherId, table.day),
    index("records_observed")
      .on(table.teacherId, table.day)
      .where(sql`${table.source} = 'observation' and ${table.voidedAt} is null`),
    index("records_author").on(table.authorId, table.createdAt),
    index("records_import").on(table.importId).where(sql`${table.importId} is not null`),
    uniqueIndex("records_fingerprint")
      .on(table.teacherId, table.fingerprint)
      .where(sql`${table.fingerprint} is not null`),
  ],
);

/** Append-only: a correction sets `voidedAt` and adds another row. */
export const evidence = pgTable(
  "evidence",
  {
    id: bigint({ mode: "number" }).primaryKey().generatedAlwaysAsIdentity(),
    teacherId: personReference(),
    day: date().notNull(),
    source: source().notNull(),
    target: text().notNull(),
    /** A rating from 0 to 100, or the day's count of log actions. */
    value: doublePrecision().notNull(),
    /** The rating as it was given, on its own scale. */
    score: doublePrecision(),
    min: doublePrecision(),
    max: doublePrecision(),
    rater: text().notNull().default(""),
    recordId: uuid().references(() => records.id),
    /** No foreign key: an import is never deleted, and checking one takes as long as storing the row. */
    importId: integer(),
    /** The identity of an imported row. */
    fingerprint: uuid(),
    createdAt: now(),
    voidedAt: instant(),
  },
  (table) => [
    index("evidence_teacher").on(table.teacherId, table.day),
    index("evidence_ratings").on(table.teacherId, table.day).where(sql`${table.source} <> 'log'`),
    // Who observed whom and when, without reading the scores.
    index("evidence_observed")
      .on(table.teacherId, table.day, table.rater, table.recordId)
      .where(sql`${table.source} = 'observation' and ${table.voidedAt} is null and ${table.rater} <> ''`),
    // Without it, deleting a record reads all the evidence to check the foreign key.
    index("evidence_record").on(table.recordId).where(sql`${table.recordId} is not null`),
    index("evidence_import").on(table.importId).where(sql`${table.importId} is not null`),
    // Written so that `lower(rater) = 'x'` alone lets the planner use it.
    index("evidence_rater").on(sql`lower(${table.rater})`).where(sql`lower(${table.rater}) <> ''`),
    index("evidence_erased_raters").on(table.teacherId).where(sql`${table.rater} like 'erased-%'`),
    uniqueIndex("evidence_fingerprint")
      .on(table.teacherId, table.fingerprint)
      .where(sql`${table.fingerprint} is not null`),
    check("evidence_value", sql`${table.value} >= 0 and (${table.source} = 'log' or ${table.value} <= 100)`),
  ],
);

export const logActions = pgTable(
  "log_actions",
  {
    /** A foreign key to `people` that cascades, kept by triggers: they check each teacher of a statement once. */
    teacherId: integer().notNull(),
    occurredAt: instant().notNull(),
    day: date().notNull(),
    /** The time as its file wrote it, which unlike `occurredAt` does not depend on the time zone setting. */
    clock: text().notNull(),
    action: text().notNull(),
    /** No foreign key here or on `keyId`: checking one takes longer than storing the row. */
    importId: integer(),
    /** The key of the feed that sent it. */
    keyId: integer(),
    /** The id by which its sender may void it. */
    eventId: uuid(),
    fingerprint: uuid().notNull(),
  },
  (table) => [
    uniqueIndex("log_actions_fingerprint").on(table.teacherId, table.fingerprint),
    index("log_actions_teacher").on(table.teacherId, table.day),
    index("log_actions_event").on(table.eventId).where(sql`${table.eventId} is not null`),
  ],
);
