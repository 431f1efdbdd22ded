import { type DrawnQuestion, SUBMISSION_KINDS, SUBMISSION_STATUSES } from "@teachline/domain/assessment";
import type { Answers } from "@teachline/domain/form/form";
import { date, index, integer, jsonb, pgEnum, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { bytes, instant, now } from "./columns";
import { records } from "./evidence";
import { people, personReference } from "./people";

export const submissionKind = pgEnum("submission_kind", SUBMISSION_KINDS);
export const submissionStatus = pgEnum("submission_status", SUBMISSION_STATUSES);

/** Something that a teacher offers as proof of some keywords. */
export const submissions = pgTable(
  "submissions",
  {
    /** Chosen by the sender, so that a retry stores nothing twice. */
    id: uuid().primaryKey(),
    teacherId: personReference(),
    kind: submissionKind().notNull(),
    title: text().notNull(),
    note: text().notNull(),
    keywords: text().array().notNull(),
    url: text(),
    issuer: text(),
    issuedOn: date(),
    fileName: text(),
    fileBytes: integer(),
    /** The SHA-256 of the file or the link. */
    contentHash: text().notNull(),
    /** A withdrawn one is emptied but stays, so that a late retry cannot bring it back. */
    status: submissionStatus().notNull().default("waiting"),
    /** The observer to whom it is passed. */
    observerId: integer().references(() => people.id, { onDelete: "set null" }),
    /** Who reviewed or returned it. */
    reviewerId: integer().references(() => people.id, { onDelete: "set null" }),
    /** The standing review. */
    recordId: uuid().references(() => records.id, { onDelete: "set null" }),
    returnReason: text(),
    createdAt: now(),
    decidedAt: instant(),
  },
  (table) => [
    index("submissions_teacher").on(table.teacherId, table.createdAt),
    index("submissions_observer").on(table.observerId),
  ],
);

export const submissionFiles = pgTable("submission_files", {
  submissionId: uuid()
    .primaryKey()
    .references(() => submissions.id, { onDelete: "cascade" }),
  content: bytes().notNull(),
});

export const quizAttempts = pgTable(
  "quiz_attempts",
  {
    /** Also that of its record, if it gives evidence. */
    id: uuid().primaryKey(),
    teacherId: personReference(),
    instrumentId: text().notNull(),
    instrumentVersion: integer().notNull(),
    questions: jsonb().$type<DrawnQuestion[]>().notNull(),
    /** By the places of questions and options as they were shown. Null until it is handed in. */
    answers: jsonb().$type<Answers>(),
    startedAt: now(),
  },
  (table) => [index("quiz_attempts_teacher").on(table.teacherId, table.startedAt)],
);
