import { drizzle, type NodePgQueryResultHKT } from "drizzle-orm/node-postgres";
import type { PgDatabase } from "drizzle-orm/pg-core";
import pg from "pg";

/** The pool, or a transaction on it. */
export type Database = PgDatabase<NodePgQueryResultHKT>;

export type Connection = { db: Database; pool: pg.Pool; close(): Promise<void> };

export function connect(url: string): Connection {
  const pool = new pg.Pool({
    connectionString: url,
    max: 12,
    connectionTimeoutMillis: 30_000,
    idleTimeoutMillis: 60_000,
    keepAlive: true,
  });
  // A connection that breaks rejects its own query. Without listeners it would end the process as well.
  pool.on("error", () => {});
  pool.on("connect", (client) => client.on("error", () => {}));
  return { db: drizzle(pool, { casing: "snake_case" }), pool, close: () => pool.end() };
}
