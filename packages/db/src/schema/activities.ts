import { ACTIVITY_KINDS, ACTIVITY_STATES } from "@teachline/domain/activity/activity";
import type { Tally } from "@teachline/domain/activity/tally";
import type { Answers, Form, Item } from "@teachline/domain/form/form";
import {
  boolean,
  date,
  index,
  integer,
  jsonb,
  pgEnum,
  pgTable,
  primaryKey,
  text,
  uniqueIndex,
  uuid,
} from "drizzle-orm/pg-core";
import { identity, now } from "./columns";
import { personReference } from "./people";

/** One teacher's course with one class. It copies a row of the teaching table and has no key into it, so that it outlives the row. */
export const courses = pgTable(
  "courses",
  {
    id: identity(),
    teacherId: personReference(),
    /** A day of its term. */
    term: date().notNull(),
    name: text().notNull(),
    className: text().notNull(),
    classSize: integer().notNull(),
    /** The teacher added it, and not the teaching table. */
    own: boolean().notNull(),
    joinKey: text().notNull().unique(),
  },
  (table) => [uniqueIndex("courses_pair").on(table.teacherId, table.term, table.name, table.className)],
);

export const bankQuestions = pgTable(
  "bank_questions",
  {
    id: identity(),
    teacherId: personReference(),
    topic: text().notNull(),
    item: jsonb().$type<Item>().notNull(),
  },
  (table) => [index("bank_questions_teacher").on(table.teacherId)],
);

export const activityKind = pgEnum("activity_kind", ACTIVITY_KINDS);
export const activityState = pgEnum("activity_state", ACTIVITY_STATES);

export const activities = pgTable(
  "activities",
  {
    id: identity(),
    courseId: integer()
      .notNull()
      .references(() => courses.id, { onDelete: "cascade" }),
    kind: activityKind().notNull(),
    /** Its title, its instructions and its own copy of the questions, with their right answers. */
    form: jsonb().$type<Form>().notNull(),
    /** Material to study. */
    link: text(),
    /** Read it through `stateOn`, which knows the due date. */
    state: activityState().notNull(),
    dueOn: date(),
    responses: integer().notNull().default(0),
    tally: jsonb().$type<Tally>().notNull(),
    /** It has entered the teacher's log of platform use. */
    counted: boolean().notNull().default(false),
    createdAt: now(),
  },
  (table) => [index("activities_course").on(table.courseId)],
);

/** Nothing here says who answered, from where or when. */
export const activityResponses = pgTable(
  "activity_responses",
  {
    activityId: integer()
      .notNull()
      .references(() => activities.id, { onDelete: "cascade" }),
    /** A hash of the submission's id and the activity's, by which a retry is known. */
    fingerprint: uuid().notNull(),
    /** 1 for the activity's first response. */
    position: integer().notNull(),
    answers: jsonb().$type<Answers>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.activityId, table.fingerprint] })],
);
