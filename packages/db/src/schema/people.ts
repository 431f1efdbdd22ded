import { ROLES } from "@teachline/domain/roles";
import { sql } from "drizzle-orm";
import {
  type AnyPgColumn,
  check,
  date,
  index,
  integer,
  jsonb,
  pgEnum,
  pgTable,
  primaryKey,
  text,
  unique,
  uniqueIndex,
} from "drizzle-orm/pg-core";
import { identity, now } from "./columns";

export const units = pgTable(
  "units",
  {
    id: integer().primaryKey().generatedByDefaultAsIdentity(),
    parentId: integer().references((): AnyPgColumn => units.id),
    name: text().notNull(),
    /** A roster that still uses one of these means this unit. */
    formerNames: text().array().notNull().default([]),
    /** The ids from the root down to this unit. */
    path: integer().array().notNull(),
  },
  (table) => [unique("units_name").on(table.parentId, table.name).nullsNotDistinct()],
);

export const people = pgTable(
  "people",
  {
    id: identity(),
    staffId: text().notNull(),
    name: text().notNull(),
    email: text(),
    platformId: text(),
    /** The roster's other columns. They filter cohorts and never reach a model. */
    attributes: jsonb().$type<Record<string, string>>().notNull().default({}),
    /** When they were added, if the institution had evidence by then. Without evidence of their own they count from it. */
    joinedOn: date(),
    createdAt: now(),
  },
  (table) => [
    uniqueIndex("people_staff_id").on(sql`lower(${table.staffId})`),
    // On an expression, as a plain unique column counts as a key: writing it would block every save about the person.
    uniqueIndex("people_email").on(sql`lower(${table.email})`),
  ],
);

export const personReference = () =>
  integer()
    .notNull()
    .references(() => people.id, { onDelete: "cascade" });

export const role = pgEnum("role", ROLES);

export const grants = pgTable(
  "grants",
  {
    personId: personReference(),
    role: role().notNull(),
    /** The unit that a head follows; the root for every other role. */
    unitId: integer()
      .notNull()
      .references(() => units.id),
  },
  (table) => [primaryKey({ columns: [table.personId, table.role, table.unitId] })],
);

export const memberships = pgTable(
  "memberships",
  {
    id: identity(),
    personId: personReference(),
    unitId: integer()
      .notNull()
      .references(() => units.id),
    /** Null for a first membership, which reaches back as far as the person's evidence does. */
    fromDay: date(),
    /** The first day no longer in the unit; null while the membership lasts. */
    untilDay: date(),
  },
  (table) => [
    index("memberships_person").on(table.personId),
    index("memberships_unit").on(table.unitId),
    uniqueIndex("memberships_current").on(table.personId).where(sql`${table.untilDay} is null`),
    check("memberships_order", sql`${table.fromDay} <= ${table.untilDay}`),
  ],
);
