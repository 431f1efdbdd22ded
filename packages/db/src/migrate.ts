import { drizzle } from "drizzle-orm/node-postgres";
import { migrate as applyMigrations } from "drizzle-orm/node-postgres/migrator";
import type { Connection } from "./connect";
import { LOCKS } from "./locks";

/** Brings the schema up to date. Processes that start together take turns. */
export async function migrate({ pool }: Connection, migrationsFolder: string): Promise<void> {
  const client = await pool.connect();
  try {
    await client.query("select pg_advisory_lock($1, 0)", [LOCKS.migration]);
    await applyMigrations(drizzle(client), { migrationsFolder });
  } finally {
    // Closing the connection frees the lock.
    client.release(true);
  }
}
