import type { ImportProgress, Mapping } from "@teachline/domain/import-plan";
import { jsonb, pgTable, primaryKey, text, uuid } from "drizzle-orm/pg-core";
import { now } from "./columns";
import { importKind } from "./evidence";

/** The choices of the last import of each kind and set of headings. */
export const importMappings = pgTable(
  "import_mappings",
  {
    /** A hash of the headings. */
    signature: text().notNull(),
    kind: importKind().notNull(),
    mapping: jsonb().$type<Mapping>().notNull(),
    savedAt: now(),
  },
  (table) => [primaryKey({ columns: [table.signature, table.kind] })],
);

/** How far each running upload is, written outside its transaction so that any server can tell. */
export const importProgress = pgTable("import_progress", {
  /** Chosen by the page. */
  id: uuid().primaryKey(),
  progress: jsonb().$type<ImportProgress>().notNull(),
  savedAt: now(),
});
