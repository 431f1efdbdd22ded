import { bigint, boolean, date, index, integer, jsonb, pgTable, primaryKey, real, text } from "drizzle-orm/pg-core";
import { bytes, identity, instant, now } from "./columns";
import { source } from "./evidence";
import { personReference } from "./people";

export const models = pgTable("models", {
  id: identity(),
  /** Of `json`, which is text so that the hash keeps matching it. */
  hash: text().notNull().unique(),
  json: text().notNull(),
  backtest: jsonb(),
  createdAt: now(),
});

// Everything below is derived from the evidence, and `rebuild` makes it again.

/** One row for each change to a teacher's evidence that their scores do not show yet. */
export const scoringQueue = pgTable(
  "scoring_queue",
  {
    id: bigint({ mode: "number" }).primaryKey().generatedAlwaysAsIdentity(),
    teacherId: personReference(),
    /** The earliest day that changed; null asks for the whole history. */
    fromDay: date(),
    /** Someone is waiting at a page, so this goes ahead of imports and rebuilds. */
    live: boolean().notNull(),
    runAt: now(),
  },
  (table) => [index("scoring_queue_lane").on(table.live, table.id), index("scoring_queue_teacher").on(table.teacherId)],
);

/** How much evidence a teacher had at some moment. */
export type Tally = {
  /** Sittings other than logs. */
  sittings: number;
  /** The latest day with evidence from each source, in the order of `SOURCES`. */
  lastDays: (string | null)[];
};

/** A teacher's state before `day`, from which a live update starts. */
export const checkpoints = pgTable("checkpoints", {
  teacherId: personReference().primaryKey(),
  modelId: integer()
    .notNull()
    .references(() => models.id),
  day: date().notNull(),
  state: bytes().notNull(),
  tally: jsonb().$type<Tally>().notNull(),
});

/** What was known of a teacher after each sitting. */
export const points = pgTable(
  "points",
  {
    teacherId: personReference(),
    day: date().notNull(),
    /** Orders the sittings of one day. */
    position: integer().notNull(),
    source: source().notNull(),
    rater: text().notNull(),
    modelId: integer().notNull(),
    reading: bytes().notNull(),
  },
  (table) => [primaryKey({ columns: [table.teacherId, table.day, table.position] })],
);

/** A teacher at the end of each month (or today), so that cohort pages never read the evidence. */
export const monthlyLevels = pgTable(
  "monthly_levels",
  {
    teacherId: personReference(),
    month: date().notNull(),
    /** In the order of `DIMENSIONS`; null where there is not enough evidence. */
    levels: real().array().notNull(),
    sittings: integer().notNull(),
    /** In the order of `SOURCES`. */
    lastDays: date().array().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.teacherId, table.month] }),
    // A term report counts everyone's sittings from the index alone.
    index("monthly_levels_month").on(table.month, table.teacherId, table.sittings),
  ],
);

/** `monthly_levels` again, packed into a row for each teacher and series: see services/scoring/histories.ts. */
export const histories = pgTable(
  "histories",
  {
    series: text().notNull(),
    teacherId: personReference(),
    /** Counted from January 1970. */
    firstMonth: integer().notNull(),
    /** The teacher's latest day with evidence. */
    lastDay: date().notNull(),
    /** How many numbers each month has. */
    width: integer().notNull(),
    numbers: bytes().notNull(),
  },
  (table) => [primaryKey({ columns: [table.teacherId, table.series] }), index("histories_series").on(table.series)],
);

/** The evidence that arrived last, for each teacher and source. */
export const latestEvidence = pgTable(
  "latest_evidence",
  {
    teacherId: personReference(),
    source: source().notNull(),
    day: date().notNull(),
    receivedAt: instant().notNull(),
  },
  (table) => [primaryKey({ columns: [table.teacherId, table.source] })],
);
