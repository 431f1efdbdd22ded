import { date, integer, jsonb, pgTable, text } from "drizzle-orm/pg-core";
import { identity, instant } from "./columns";
import { models } from "./scores";

export type RunStatus = "waiting" | "running" | "finished" | "cancelled" | "failed";
export type RunTrigger = "button" | "command" | "schedule";

/** Each run that trains the models, whatever came of it. */
export const modelRuns = pgTable("model_runs", {
  id: identity(),
  at: instant().notNull(),
  endedAt: instant(),
  trigger: text().$type<RunTrigger>().notNull().default("command"),
  status: text().$type<RunStatus>().notNull().default("finished"),
  /** The stage that it has reached, and its curves so far. */
  progress: jsonb(),
  // The rest are set when it finishes.
  /** The forecaster's. */
  outcome: text(),
  /** What preprocessing found in the forecaster's training rows. */
  preparation: jsonb(),
  report: jsonb(),
  /** The last day of the held-out term whose ratings could be tested on. */
  testedThrough: date(),
  promotedModelId: integer().references(() => models.id),
});
