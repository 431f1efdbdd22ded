import type { Localized } from "@teachline/domain/locale";
import { sql } from "drizzle-orm";
import {
  boolean,
  check,
  date,
  foreignKey,
  index,
  integer,
  jsonb,
  pgEnum,
  pgTable,
  primaryKey,
  text,
  uniqueIndex,
} from "drizzle-orm/pg-core";
import { identity, instant, now } from "./columns";
import { imports } from "./evidence";
import { instruments } from "./instruments";
import { people, personReference, units } from "./people";

/** `classes` rate each of their teachers, `students` answer one form about the unit, and `teachers` assess themselves. */
export const audience = pgEnum("audience", ["classes", "students", "teachers"]);

export const campaigns = pgTable(
  "campaigns",
  {
    id: identity(),
    title: text().notNull(),
    instrumentId: text().notNull(),
    instrumentVersion: integer().notNull(),
    audience: audience().notNull(),
    unitId: integer()
      .notNull()
      .references(() => units.id),
    /** A day of the term whose teaching table it follows, and under which its results are reported. */
    term: date().notNull(),
    /** Both days belong to it. */
    opensOn: date().notNull(),
    closesOn: date().notNull(),
    /** Set once, when its results are made. */
    closedAt: instant(),
    /** Each form also has a link that needs no code. */
    openLinks: boolean().notNull().default(false),
    /** Answers without a code count like the others, and so become evidence. */
    trustsUnverified: boolean().notNull().default(false),
    /** Shows whether the server's secret is still the one from which its codes were derived; null until any are. */
    codeCheck: text(),
    /** Next term's campaign is still to be made from this one, and will then take this mark over. */
    repeats: boolean().notNull().default(false),
    /** Why next term's could not be made, which its author has been told. */
    repeatProblem: jsonb().$type<Localized>(),
    /** The day of the last reminders that nobody had to ask for. */
    autoRemindedOn: date(),
    /** Set when its answers came from a file, in which case it was closed from the start. */
    importId: integer().references(() => imports.id),
    authorId: integer().references(() => people.id, { onDelete: "set null" }),
    createdAt: now(),
  },
  (table) => [
    foreignKey({
      name: "campaigns_instrument",
      columns: [table.instrumentId, table.instrumentVersion],
      foreignColumns: [instruments.id, instruments.version],
    }),
    check("campaigns_dates", sql`${table.opensOn} <= ${table.closesOn}`),
  ],
);

export const campaignReference = () =>
  integer()
    .notNull()
    .references(() => campaigns.id, { onDelete: "cascade" });

/** The classes that are asked. Each student of one gets a code. */
export const campaignClasses = pgTable(
  "campaign_classes",
  { id: identity(), campaignId: campaignReference(), name: text().notNull(), size: integer().notNull() },
  (table) => [uniqueIndex("campaign_classes_name").on(table.campaignId, table.name)],
);

/** What students answer: one for each class-teacher pair, or one about the unit. */
export const studentForms = pgTable(
  "student_forms",
  {
    id: identity(),
    campaignId: campaignReference(),
    /** Null, with `teacherId` and `course`, for the form about a unit, which every class answers. */
    classId: integer().references(() => campaignClasses.id, { onDelete: "cascade" }),
    teacherId: integer().references(() => people.id, { onDelete: "cascade" }),
    course: text(),
    /** The teacher's unit when the form was made, or the unit that it is about. */
    unitId: integer()
      .notNull()
      .references(() => units.id),
    /** How many students are asked. */
    expected: integer().notNull(),
    /** The key of its open link, which works only if the campaign has open links. */
    linkKey: text().notNull().unique(),
    /** How many have answered with a code, and without. */
    verified: integer().notNull().default(0),
    unverified: integer().notNull().default(0),
  },
  (table) => [
    index("student_forms_campaign").on(table.campaignId),
    index("student_forms_class").on(table.classId),
    index("student_forms_teacher").on(table.teacherId),
  ],
);

/** Made when a teacher is first reminded of a campaign, or answers it. */
export const campaignTeachers = pgTable(
  "campaign_teachers",
  { campaignId: campaignReference(), teacherId: personReference(), answeredOn: date(), remindedOn: date() },
  (table) => [primaryKey({ columns: [table.campaignId, table.teacherId] })],
);
