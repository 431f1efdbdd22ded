import type { Database } from "@teachline/db/connect";
import { type SQL, sql } from "drizzle-orm";
import type { PersonDetails } from "../load-people";

export type Merging = {
  tx: Database;
  kept: PersonDetails;
  /** The record that goes. */
  other: PersonDetails;
  /** What the rules did, beyond moving rows. */
  tally: {
    /** Ratings, actions and results that both records had, and that now count once. */
    doubled: number;
    /** Ratings that one record gave the other, which are voided. */
    selfRated: number;
    /** Frozen reports of terms for which both had one. */
    reportsSetAside: unknown[];
  };
};

export type MergeRule = {
  /** The columns, as `table.column`, that can simply be pointed at the kept record once it has run. */
  clears: string[];
  run(merging: Merging): Promise<unknown>;
};

/** A condition: one of two columns is the one record, and the second the other. */
export function between({ kept, other }: Merging, first: string, second: string): SQL {
  return sql`(${sql.raw(first)}, ${sql.raw(second)}) in ((${kept.id}, ${other.id}), (${other.id}, ${kept.id}))`;
}

/** The other record's rows of a table, as `theirs`, each with the kept record's row that has the same key, as `ours`. */
export function twins({ kept, other }: Merging, table: string, person: string, key: string[]): SQL {
  const same = key.map((column) => `theirs.${column} = ours.${column}`);
  return sql`${sql.raw(`${table} ours where ${[...same, `ours.${person}`].join(" and ")}`)} = ${kept.id}
    and ${sql.raw(`theirs.${person}`)} = ${other.id}`;
}

export function dropTwins(merging: Merging, table: string, person: string, key: string[]): Promise<unknown> {
  return merging.tx.execute(sql`delete from ${sql.raw(table)} theirs using ${twins(merging, table, person, key)}`);
}
