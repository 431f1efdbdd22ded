import type { Database } from "@teachline/db/connect";
import type { Localized } from "@teachline/domain/locale";
import type { RowProblem } from "@teachline/domain/refusal";
import type { Context } from "../context";
import type { Settings } from "../installation/read-settings";

export type ImportScope = { context: Context; tx: Database; settings: Settings; importId: number };

export type Stored = {
  added: number;
  /** People whose details changed. */
  updated: number;
  /** Rows that were already stored. */
  repeated: number;
  problems: RowProblem[];
  /** What else the sender should know of how the file was read. */
  notes?: Localized[];
  /** A few people as they were read, those with letters beyond ASCII first, so that a wrong encoding shows. */
  sample?: { staffId: string; name: string; department: string }[];
  /** Log actions that no rule turns into a keyword, most frequent first. They are stored, and move no level. */
  unmatchedActions?: { action: string; count: number }[];
};

/** Stores the rows that it can and names the others. The caller decides whether the transaction commits. */
export type Importer<Row> = (scope: ImportScope, rows: (Row & { row: number })[]) => Promise<Stored>;
