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
    // Compiling a plan takes longer than any of our queries. And at the default cost of an index read, a plan that
    // was kept from when a table was small goes on scanning all of it as it grows.
    options: "-c jit=off -c random_page_cost=1.1",
  });
  // A connection that breaks rejects its own query. Without listeners it would end the process as well.
  pool.on("error", () => {});
  pool.on("connect", (client) => client.on("error", () => {}));
  const db: Database = drizzle(pool, { casing: "snake_case" });

  // Drizzle's own version never gives back a connection that breaks at `begin`, so restarts would drain the pool.
  const onClient = new WeakMap<pg.PoolClient, Database>();
  db.transaction = async (work, config) => {
    const client = await pool.connect();
    try {
      const single = onClient.get(client) ?? drizzle(client, { casing: "snake_case" });
      onClient.set(client, single);
      return await single.transaction(work, config);
    } finally {
      client.release();
    }
  };
  return { db, pool, close: () => pool.end() };
}
