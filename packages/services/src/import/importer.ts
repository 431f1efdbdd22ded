import type { Database } from "@teachline/db/connect";
import type { Ignored } from "@teachline/domain/import-plan";
import type { Localized } from "@teachline/domain/locale";
import type { RowProblem } from "@teachline/domain/refusal";
import type { RosterChanges } from "@teachline/domain/roster-changes";
import type { Parsed } from "@teachline/formats/read-options";
import type { Context } from "../context";
import type { Settings } from "../installation/read-settings";

export type ImportScope = {
  context: Context;
  tx: Database;
  settings: Settings;
  importId: number;
  /** Tells whoever waits how many rows are stored so far, and of how many if that is known. */
  progress(rows: number, ofRows?: number): void;
};

export type Stored = {
  added: number;
  /** People whose details changed. */
  updated: number;
  /** Rows that were already stored. */
  repeated: number;
  problems: RowProblem[];
  ignored?: Ignored[];
  /** Rows of people who are not matched yet. */
  waiting?: number;
  /** What else the sender should know of how the file was read. */
  notes?: Localized[];
  /** A few people as they were read, those with letters beyond ASCII first, so that a wrong encoding shows. */
  sample?: { staffId: string; name: string; department: string }[];
  roster?: RosterChanges;
  /** Log actions that no rule turns into a keyword, most frequent first. They are stored, and move no level. */
  unmatchedActions?: { action: string; count: number }[];
};

/** Stores the rows that it can and names the others. The caller decides whether the transaction commits. */
export type Importer<Row> = (scope: ImportScope, rows: (Row & { row: number })[]) => Promise<Stored>;

export type Store = (scope: ImportScope) => Promise<Stored>;

/** Stores what a reader parsed, and reports the bad and the ignored rows of both. */
export function storing<Row>(parsed: Parsed<Row>, importer: Importer<Row>): Store {
  return async (scope) => {
    const stored = await importer(scope, parsed.rows);
    return {
      ...stored,
      problems: parsed.problems.concat(stored.problems),
      ignored: [...(parsed.ignored ?? []), ...(stored.ignored ?? [])],
    };
  };
}
