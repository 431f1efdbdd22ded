import type { FeedbackTally } from "@teachline/domain/feedback-tally";
import type { Answers } from "@teachline/domain/form/form";
import type { Span } from "@teachline/domain/mask-text";
import type { Mention } from "@teachline/domain/mentions";
import type { ModelLabel } from "@teachline/domain/text-models";
import { sql } from "drizzle-orm";
import { boolean, date, index, integer, jsonb, pgEnum, pgTable, primaryKey, text, uuid } from "drizzle-orm/pg-core";
import { campaignReference } from "./campaigns";
import { identity, taggingFailures } from "./columns";
import { people, personReference, units } from "./people";

/**
 * The answers of five or more students, fixed at closing: those of one form, or of one teacher's small classes.
 * No answer is in two, and every figure shown is a sum of whole ones, so no difference of figures is a smaller group.
 */
export const feedbackResults = pgTable(
  "feedback_results",
  {
    id: identity(),
    campaignId: campaignReference(),
    /** Null for a form about a unit. */
    teacherId: integer().references(() => people.id, { onDelete: "cascade" }),
    unitId: integer()
      .notNull()
      .references(() => units.id),
    /** Null for a form about a unit, and for a pool of several courses, which then counts towards no course. */
    course: text(),
    /** Empty when unknown. */
    classes: text().array().notNull(),
    /** False for answers without a code, unless the campaign trusts those. They are reported apart, and are not evidence. */
    counted: boolean().notNull(),
    responses: integer().notNull(),
    /** How many of the responses came without a code. */
    unverified: integer().notNull(),
    /** How many students were asked; null when unknown. */
    expected: integer(),
    day: date().notNull(),
    /** The sums from which reports are made. */
    tally: jsonb().$type<FeedbackTally>().notNull(),
  },
  (table) => [
    // Who may read a comment is decided from the index alone, as the rows are wide.
    index("feedback_results_campaign").on(table.campaignId, table.unitId, table.teacherId, table.counted, table.id),
    index("feedback_results_teacher").on(table.teacherId),
  ],
);

/**
 * Triggers add a row for each statement that changes or deletes a campaign's results, or whom its forms are about. The
 * count tells a server that what it remembers is out of date. No foreign key, whose check would wait for a closing.
 */
export const feedbackChanges = pgTable("feedback_changes", { campaignId: integer().notNull() }, (table) => [
  index("feedback_changes_campaign").on(table.campaignId),
]);

const resultReference = () => integer().references(() => feedbackResults.id, { onDelete: "cascade" });

/** Shuffled, without comments, and without anything that fewer than five share. No page or export reads them. */
export const feedbackAnswers = pgTable(
  "feedback_answers",
  {
    campaignId: campaignReference(),
    /** Null for the campaign's withheld answers, which are kept together, with nothing to say whose class gave them. */
    resultId: resultReference(),
    answers: jsonb().$type<Answers[]>().notNull(),
  },
  (table) => [index("feedback_answers_result").on(table.resultId)],
);

export const commentStatus = pgEnum("comment_status", ["waiting", "released", "withheld"]);

export const feedbackComments = pgTable(
  "feedback_comments",
  {
    /** Random, and the order in which comments are shown. */
    id: uuid().primaryKey().default(sql`gen_random_uuid()`),
    resultId: resultReference().notNull(),
    itemId: text().notNull(),
    text: text().notNull(),
    /** Why a moderator should read it first. */
    flags: text().array().notNull().default([]),
    status: commentStatus().notNull().default("waiting"),
    /** The text with parts masked by a moderator. If there is one, it is what is released. */
    masked: text(),
    /** The distinct words of what was released; empty while it is not. */
    words: text().array().notNull().default([]),
    /** What a moderator chose to hide when releasing it. Null until one has. */
    masks: jsonb().$type<Span[]>(),
    /** Null until the tagger has read it. When it did is not kept. */
    taggedBy: jsonb().$type<ModelLabel>(),
    ...taggingFailures(),
    /** The names and contact details that a moderator is asked to mask. */
    proposed: jsonb().$type<Span[]>().notNull().default([]),
    /** Every course and tool of `text`. One that a mask touches must not be shown. */
    mentions: jsonb().$type<(Mention & Span)[]>().notNull().default([]),
  },
  (table) => [
    index("feedback_comments_result").on(table.resultId, table.status),
    index("feedback_comments_untagged").on(table.status, table.id).where(sql`${table.taggedBy} is null`),
  ],
);

/** Who may read and release the comments of a unit and of those below it. */
export const moderators = pgTable(
  "moderators",
  {
    personId: personReference(),
    unitId: integer()
      .notNull()
      .references(() => units.id, { onDelete: "cascade" }),
  },
  (table) => [primaryKey({ columns: [table.personId, table.unitId] }), index("moderators_unit").on(table.unitId)],
);

/** A teacher's course whose feedback came from a file. For these days it takes no other answers. */
export const importedForms = pgTable("imported_forms", {
  campaignId: campaignReference(),
  /** Null for a form about a unit, whose `course` is the unit's id and the instrument's. */
  teacherId: integer().references(() => people.id, { onDelete: "cascade" }),
  course: text().notNull(),
  firstDay: date().notNull(),
  lastDay: date().notNull(),
  /** Of its answers as a set, by which the same ones are known again. */
  fingerprint: uuid().notNull(),
});

/** What is remembered of a result whose import was undone, so that nearly the same answers are not shown after it. */
export const undoneResults = pgTable("undone_results", {
  teacherId: integer().references(() => people.id, { onDelete: "cascade" }),
  firstDay: date().notNull(),
  lastDay: date().notNull(),
  /** A short hash of each response's ratings, sorted. */
  marks: text().array().notNull(),
});
