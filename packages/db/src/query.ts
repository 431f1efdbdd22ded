import { is, SQL, StringChunk, sql } from "drizzle-orm";
import { PgDialect, PgTransaction } from "drizzle-orm/pg-core";
import { arrayParameter } from "./binary-array";
import type { Database } from "./connect";

/** Runs a hand-written query. Dates and times come back as text. */
export async function select<Row>(db: Database, query: SQL): Promise<Row[]> {
  return (await db.execute(query)).rows as Row[];
}

export const dialect = new PgDialect({ casing: "snake_case" });
const statementNames = new Map<string, string>();

/**
 * As `select`, but each connection parses and plans the statement only once. For the short statements of the
 * live path, where planning costs more than running. The text must not vary with the data.
 */
export async function prepared<Row>(db: Database, query: SQL): Promise<Row[]> {
  const built = dialect.sqlToQuery(query);
  const name = statementNames.get(built.sql) ?? `statement_${statementNames.size}`;
  statementNames.set(built.sql, name);
  const result = await db._.session.prepareQuery(built, undefined, name, false).execute();
  return (result as { rows: Row[] }).rows;
}

/** Several writes as one prepared statement. None of them sees what another does. `last` is evaluated with them. */
export async function writeTogether(db: Database, writes: SQL[], last: SQL = sql``): Promise<void> {
  const steps = writes.map((write, index) => sql`${sql.raw(`step_${index}`)} as (${write})`);
  await prepared(db, sql`with ${sql.join(steps, sql`, `)} select ${last}`);
}

/** Reads on several connections at once, or in turn within a transaction, which has only one. */
export async function sideBySide<Results extends unknown[]>(
  db: Database,
  ...reads: { [Place in keyof Results]: () => Promise<Results[Place]> }
): Promise<Results> {
  if (!is(db, PgTransaction)) return (await Promise.all(reads.map((read) => read()))) as Results;
  const results: unknown[] = [];
  for (const read of reads) results.push(await read());
  return results as Results;
}

/** The one row of a query that always gives one. */
export function only<Row>(rows: Row[]): Row {
  const [row] = rows;
  if (row === undefined) throw new Error("The query returned no row.");
  return row;
}

export function integers(values: readonly number[]): SQL {
  return sql`${sql.param(values)}::int[]`;
}

export type Columns<Row> = Record<string, [type: string, value: (row: Row) => unknown]>;

/**
 * Any number of rows as a table called `batch`, sent as one array for each column.
 * PostgreSQL plans this once, where a `values` list costs a parameter for each cell.
 */
export function batch<Row>(rows: readonly Row[], columns: Columns<Row>): SQL {
  const arrays = Object.values(columns).flatMap(([type, value], index) => [
    new StringChunk(index === 0 ? "unnest(" : ", "),
    sql.param(arrayParameter(type, rows.map(value))),
    new StringChunk(`::${type}[]`),
  ]);
  return new SQL([...arrays, new StringChunk(`) batch(${Object.keys(columns).join(", ")})`)]);
}

/** Slices of a size that keeps each statement, and each turn of the event loop, short. */
export function* chunks<Row>(rows: readonly Row[], size = 5000): Generator<Row[]> {
  for (let start = 0; start < rows.length; start += size) yield rows.slice(start, start + size);
}
