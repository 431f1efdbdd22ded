import { finished, pipeline } from "node:stream/promises";
import { type SQL, sql } from "drizzle-orm";
import type pg from "pg";
import { from as copyFrom, to as copyTo } from "pg-copy-streams";
import type { Database } from "./connect";
import { dialect } from "./query";

/** Runs `copy … from stdin` in a transaction, which Drizzle cannot. */
export async function copyIn(
  tx: Database,
  statement: string,
  data: Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>,
): Promise<void> {
  await pipeline(data, clientOf(tx).query(copyFrom(statement)));
}

/**
 * A query's rows in the binary format of COPY, the one way for bytes to reach Node without becoming text.
 * COPY takes no parameters, so the query's are written into it: give it nothing that a user typed.
 */
export function copyOut(db: Database, query: SQL): Promise<Buffer> {
  const statement = dialect.sqlToQuery(sql`copy (${query}) to stdout (format binary)`.inlineParams()).sql;
  return db.transaction(async (tx) => {
    const parts: Buffer[] = [];
    // As events, since iterating over the stream would copy each part once more.
    await finished(
      clientOf(tx)
        .query(copyTo(statement))
        .on("data", (part: Buffer) => parts.push(part)),
    );
    return Buffer.concat(parts);
  });
}

function clientOf(tx: Database): pg.PoolClient {
  return (tx._.session as unknown as { client: pg.PoolClient }).client;
}
