import type { Entity } from "@teachline/domain/entities";
import type { Indicator } from "@teachline/domain/indicators";
import type { Localized } from "@teachline/domain/locale";
import type { ModelSize, TextTask } from "@teachline/domain/text-models";
import { sql } from "drizzle-orm";
import { boolean, index, integer, jsonb, pgTable, real, text, unique, uniqueIndex } from "drizzle-orm/pg-core";
import { bytes, identity, instant, now } from "./columns";
import { documents } from "./documents";
import type { RunStatus } from "./model-runs";
import { people } from "./people";

/** The institution's own labelled examples, on which the text models are retrained. */
export const textLabels = pgTable(
  "text_labels",
  {
    id: identity(),
    task: text().$type<TextTask>().notNull(),
    text: text().notNull(),
    /** Stands for the text in the key, since an index cannot hold a long one. */
    textHash: text().notNull().generatedAlwaysAs(sql`md5("text")`),
    /** All the entities of the text, or its indicator. Null is "none". */
    label: jsonb().$type<Entity[] | Indicator>(),
    documentId: integer().references(() => documents.id, { onDelete: "cascade" }),
    /** The name of an imported set. */
    setName: text(),
    labelledBy: integer().references(() => people.id, { onDelete: "set null" }),
    labelledAt: now(),
  },
  (table) => [
    unique("text_labels_once").on(table.task, table.documentId, table.setName, table.textHash).nullsNotDistinct(),
    index("text_labels_document").on(table.documentId),
  ],
);

/** Each retraining of a text model, whatever came of it. */
export const textRuns = pgTable("text_runs", {
  id: identity(),
  task: text().$type<TextTask>().notNull(),
  size: text().$type<ModelSize>().notNull(),
  at: instant().notNull(),
  endedAt: instant(),
  status: text().$type<RunStatus>().notNull(),
  /** How often it has been begun: a restart begins it again. */
  attempts: integer().notNull().default(0),
  /** From 0 to 1. */
  progress: real().notNull().default(0),
  /** The version to beat. */
  baseVersion: integer(),
  labelCount: integer(),
  report: jsonb(),
  failure: jsonb().$type<Localized>(),
});

/** Each retrained version that won. Where none is in use, the shipped weights are. */
export const textModels = pgTable(
  "text_models",
  {
    id: identity(),
    task: text().$type<TextTask>().notNull(),
    size: text().$type<ModelSize>().notNull(),
    version: integer().notNull(),
    hash: text().notNull(),
    weights: bytes().notNull(),
    encoderId: text(),
    runId: integer()
      .notNull()
      .references(() => textRuns.id),
    inUse: boolean().notNull().default(false),
  },
  (table) => [
    unique("text_models_version").on(table.task, table.size, table.version),
    uniqueIndex("text_models_in_use").on(table.task, table.size).where(sql`${table.inUse}`),
  ],
);
