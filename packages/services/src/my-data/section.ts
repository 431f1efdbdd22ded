import { select } from "@teachline/db/query";
import { type SQL, sql } from "drizzle-orm";
import type { Person } from "../access/actor";
import type { Context } from "../context";

export type Row = Record<string, unknown>;

/** One table of a person's download. */
export type Section = {
  /** The stem of its files. */
  name: string;
  /** In English and Chinese, for the README. */
  about: [string, string];
  /** The references to people (`table.column`), and the tables under those, that it answers for. */
  covers: string[];
  /** `person` is a teacher with no other role, whoever they are, so that the usual rules say what they may read. */
  batches(context: Context, person: Person): AsyncIterable<Row[]>;
};

export const BATCH_ROWS = 2000;

/** The rows of a query, with times in ISO 8601. */
async function selectRows({ db }: Context, query: SQL): Promise<Row[]> {
  return (await select<{ row: Row }>(db, sql`select to_json(found) as row from (${query}) found`)).map(
    ({ row }) => row,
  );
}

/** For a table that stays small. */
export function rowsOf(query: (personId: number) => SQL): Section["batches"] {
  return async function* (context, { id }) {
    yield await selectRows(context, query(id));
  };
}

/** For a table of any size, in the order of `keys`: columns of the query that are never null, and together unique. */
export function pagesOf(keys: string[], query: (personId: number) => SQL): Section["batches"] {
  const order = sql.join(
    keys.map((key) => sql.identifier(key)),
    sql`, `,
  );
  return async function* (context, { id }) {
    for (let after = sql`true`; ; ) {
      const rows = await selectRows(
        context,
        sql`select * from (${query(id)}) every where ${after} order by ${order} limit ${BATCH_ROWS}`,
      );
      yield rows;
      const last = rows[BATCH_ROWS - 1];
      if (!last) return;
      after = sql`(${order}) > (${sql.join(
        keys.map((key) => sql`${last[key]}`),
        sql`, `,
      )})`;
    }
  };
}

export const nameOf = (column: string): SQL => sql.raw(`(select name from people named where named.id = ${column})`);
export const unitOf = (column: string): SQL => sql.raw(`(select name from units where units.id = ${column})`);
