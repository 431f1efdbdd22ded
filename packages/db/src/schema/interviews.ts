import type { Answers } from "@teachline/domain/form/form";
import type { Suggestion } from "@teachline/domain/interview";
import type { Mention } from "@teachline/domain/mentions";
import type { ModelLabel } from "@teachline/domain/text-models";
import { boolean, date, index, integer, jsonb, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { instant, now, taggingFailures } from "./columns";
import { imports, records } from "./evidence";
import { people, personReference } from "./people";

/** Notes are kept here and never in `records`, so that nothing which lists evidence can show them. */
export const interviews = pgTable(
  "interviews",
  {
    /** Chosen by the sender, so that a retry stores nothing twice. */
    id: uuid().primaryKey(),
    teacherId: personReference(),
    interviewerId: integer().references(() => people.id, { onDelete: "set null" }),
    day: date().notNull(),
    /** The guide that `answers` follow. Null for notes that follow none. */
    guideId: text(),
    guideVersion: integer(),
    answers: jsonb().$type<Answers>().notNull().default({}),
    /** Typed freely or read from a file. */
    notes: text().notNull().default(""),
    /** Each term of the text once, for later interviews' document frequencies. */
    terms: text().array().notNull(),
    /** As of the last save, so that the weights which are confirmed are those which were shown. */
    suggestions: jsonb().$type<Suggestion[]>().notNull(),
    /** The courses and tools of the text, once for each time that it names them. */
    mentions: jsonb().$type<Mention[]>().notNull().default([]),
    /** Null until the tagger has read the text as it now stands. */
    taggedBy: jsonb().$type<ModelLabel>(),
    ...taggingFailures(),
    /** The confirmed ratings. Null while the interview is not evidence. */
    recordId: uuid().references(() => records.id, { onDelete: "set null" }),
    /** Whether the teacher lets heads and administrators read the notes. */
    shared: boolean().notNull().default(false),
    importId: integer().references(() => imports.id),
    createdAt: now(),
    /** Withdrawing erases the text. The row stays, so that a late retry cannot bring it back. */
    withdrawnAt: instant(),
  },
  (table) => [
    index("interviews_teacher").on(table.teacherId, table.day),
    index("interviews_interviewer").on(table.interviewerId, table.day),
    index("interviews_recent").on(table.createdAt.desc().nullsFirst(), table.id),
  ],
);
