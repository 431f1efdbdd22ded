// What an open campaign holds. No row stands for one student's answer, and closing deletes all but the codes' hashes.

import { boolean, index, integer, pgTable, primaryKey, text } from "drizzle-orm/pg-core";
import { campaignClasses, studentForms } from "./campaigns";
import { bytes } from "./columns";

/** Only the hash of a code is kept, from which its marks cannot be worked out. */
export const studentCodes = pgTable(
  "student_codes",
  {
    hash: bytes().primaryKey(),
    classId: integer()
      .notNull()
      .references(() => campaignClasses.id, { onDelete: "cascade" }),
  },
  (table) => [index("student_codes_class").on(table.classId)],
);

/** The answers that a form has taken most lately, and who may not answer it again. */
export const ballotBoxes = pgTable(
  "ballot_boxes",
  {
    formId: integer()
      .notNull()
      .references(() => studentForms.id, { onDelete: "cascade" }),
    verified: boolean().notNull(),
    /** The marks of the spent codes and submission ids, sorted and joined. A code leaves another mark on each form. */
    spent: bytes().notNull(),
    /** One JSON object a line, sorted. */
    answers: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.formId, table.verified] })],
);

/** A random half of a box that had grown large, so that an answer never costs rewriting thousands. */
export const sealedBallots = pgTable(
  "sealed_ballots",
  {
    formId: integer()
      .notNull()
      .references(() => studentForms.id, { onDelete: "cascade" }),
    verified: boolean().notNull(),
    answers: text().notNull(),
  },
  (table) => [index("sealed_ballots_form").on(table.formId)],
);
