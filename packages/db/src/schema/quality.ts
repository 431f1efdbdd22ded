import { integer, jsonb, pgTable } from "drizzle-orm/pg-core";
import { identity, instant } from "./columns";

/** A request to derive everyone's log evidence again, and how far it has come. The latest makes the others needless. */
export const logRecounts = pgTable("log_recounts", {
  id: identity(),
  /** People are taken in order of id. 0 until it has begun. */
  afterPersonId: integer().notNull().default(0),
});

/** The one row holds the latest count of the Data page's quality figures, which reads all the evidence. */
export const qualityCounts = pgTable("quality_counts", {
  id: integer().primaryKey().default(1),
  countedAt: instant().notNull(),
  tookMs: integer().notNull(),
  figures: jsonb().notNull(),
});
