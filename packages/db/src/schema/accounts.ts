import { boolean, index, integer, pgTable, text } from "drizzle-orm/pg-core";
import { instant, now } from "./columns";
import { people, personReference } from "./people";

// The first four tables have the fields that better-auth asks for.

const timestamps = () => ({ createdAt: now(), updatedAt: now() });

export const authUsers = pgTable("auth_users", {
  id: text().primaryKey(),
  personId: personReference().unique(),
  name: text().notNull(),
  /** A stand-in: real addresses are optional, and are kept with the person. */
  email: text().notNull().unique(),
  emailVerified: boolean().notNull().default(false),
  image: text(),
  ...timestamps(),
});

const userReference = () =>
  text()
    .notNull()
    .references(() => authUsers.id, { onDelete: "cascade" });

export const authSessions = pgTable(
  "auth_sessions",
  {
    id: text().primaryKey(),
    userId: userReference(),
    token: text().notNull().unique(),
    expiresAt: instant().notNull(),
    ipAddress: text(),
    userAgent: text(),
    ...timestamps(),
  },
  (table) => [index("auth_sessions_user").on(table.userId)],
);

export const authAccounts = pgTable(
  "auth_accounts",
  {
    id: text().primaryKey(),
    userId: userReference(),
    accountId: text().notNull(),
    providerId: text().notNull(),
    password: text(),
    accessToken: text(),
    refreshToken: text(),
    idToken: text(),
    accessTokenExpiresAt: instant(),
    refreshTokenExpiresAt: instant(),
    scope: text(),
    ...timestamps(),
  },
  (table) => [index("auth_accounts_user").on(table.userId)],
);

export const authVerifications = pgTable("auth_verifications", {
  id: text().primaryKey(),
  identifier: text().notNull(),
  value: text().notNull(),
  expiresAt: instant().notNull(),
  ...timestamps(),
});

export const invitations = pgTable("invitations", {
  /** Only the hash is kept, so that reading the database opens no account. */
  tokenHash: text().primaryKey(),
  /** Null for the link that creates the first administrator. */
  personId: integer().references(() => people.id, { onDelete: "cascade" }),
  expiresAt: instant().notNull(),
});
