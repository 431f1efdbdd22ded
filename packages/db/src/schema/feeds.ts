import { sql } from "drizzle-orm";
import { bigint, date, index, integer, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { identity, instant, now } from "./columns";

/** What a program signs in with. */
export const apiKeys = pgTable("api_keys", {
  id: identity(),
  name: text().notNull(),
  /** The public half, which HTTP Basic sends as the user name. */
  key: text().notNull().unique(),
  /** SHA-256, which is enough for 256 random bits. */
  secretHash: text().notNull().unique(),
  scopes: text().array().notNull(),
  createdAt: now(),
  revokedAt: instant(),
});

const counter = () => bigint({ mode: "number" }).notNull().default(0);

/** What has become of all that each key sent. */
export const feedCounts = pgTable("feed_counts", {
  keyId: integer()
    .primaryKey()
    .references(() => apiKeys.id, { onDelete: "cascade" }),
  heardAt: instant().notNull(),
  stored: counter(),
  repeated: counter(),
  students: counter(),
  unused: counter(),
  waiting: counter(),
  voided: counter(),
  /** Requests, where the others count events. */
  refused: counter(),
});

/**
 * Tells a repeat from a conflict for an event that came with an id and is not in `log_actions`. Both hashes take in
 * the id, which is not kept, so they cannot be used to test a guess at what a student did.
 */
export const feedReceipts = pgTable(
  "feed_receipts",
  {
    idHash: uuid().primaryKey(),
    fingerprint: uuid().notNull(),
    /** Null for an action that waits for its teacher. */
    expiresOn: date(),
  },
  (table) => [index("feed_receipts_expiry").on(table.expiresOn).where(sql`${table.expiresOn} is not null`)],
);

/** The ids that have been voided, whether or not their statements have arrived. */
export const feedVoids = pgTable("feed_voids", { eventId: uuid().primaryKey() });

/** The teachers and days, pair by pair, whose actions one commit changed and whose evidence is yet to follow. */
export const feedBacklog = pgTable("feed_backlog", {
  teacherIds: integer().array().notNull(),
  days: date().array().notNull(),
});
