import { IDENTITY_KINDS } from "@teachline/domain/identity";
import { sql } from "drizzle-orm";
import {
  boolean,
  check,
  index,
  integer,
  jsonb,
  pgEnum,
  pgTable,
  primaryKey,
  text,
  unique,
  uuid,
} from "drizzle-orm/pg-core";
import { identity, instant, now } from "./columns";
import { imports } from "./evidence";
import { people } from "./people";

export const identityKind = pgEnum("identity_kind", IDENTITY_KINDS);

/** `dismissed` is not a teacher. `merged` belonged to a record that was merged into the person's. */
export const identityState = pgEnum("identity_state", ["waiting", "matched", "dismissed", "merged"]);

/** What a file or a feed called someone whom the roster does not know by it. */
export const identities = pgTable(
  "identities",
  {
    id: identity(),
    kind: identityKind().notNull(),
    /** `value` without what does not matter in a comparison. */
    key: text().notNull(),
    value: text().notNull(),
    /** Whatever else helps to recognise them, usually a name. */
    label: text(),
    state: identityState().notNull().default("waiting"),
    personId: integer().references(() => people.id, { onDelete: "cascade" }),
    /** How many rows of `held_rows` it has. */
    held: integer().notNull().default(0),
    decidedAt: instant(),
  },
  (table) => [
    unique("identities_key").on(table.kind, table.key),
    check("identities_person", sql`(${table.personId} is not null) = (${table.state} in ('matched', 'merged'))`),
  ],
);

const identityReference = () =>
  integer()
    .notNull()
    .references(() => identities.id, { onDelete: "cascade" });

export const identitySightings = pgTable(
  "identity_sightings",
  {
    identityId: identityReference(),
    /** Null for the feeds. */
    importId: integer().references(() => imports.id),
    rows: integer().notNull(),
    seenAt: now(),
  },
  (table) => [unique("identity_sightings_source").on(table.identityId, table.importId).nullsNotDistinct()],
);

export const heldKind = pgEnum("held_kind", ["action", "rating", "form"]);

/** What someone did before they were matched. It stays after the match, so that a wrong one can be taken back. */
export const heldRows = pgTable(
  "held_rows",
  {
    identityId: identityReference(),
    fingerprint: uuid().notNull(),
    kind: heldKind().notNull(),
    /** The row as its way in takes it, but for the teacher. */
    content: jsonb().notNull(),
    /** Every standing import that brought it, oldest first, with null for a feed. */
    importIds: integer().array().notNull(),
    /** It has been given to the person. */
    released: boolean().notNull().default(false),
    /** They did not have it already. */
    brought: boolean().notNull().default(false),
  },
  (table) => [
    primaryKey({ columns: [table.identityId, table.fingerprint] }),
    index("held_rows_unreleased").on(table.identityId).where(sql`not ${table.released}`),
  ],
);
