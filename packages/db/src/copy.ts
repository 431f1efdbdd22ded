import { pipeline } from "node:stream/promises";
import type pg from "pg";
import { from as copyFrom } from "pg-copy-streams";
import type { Database } from "./connect";

const ESCAPES: Record<string, string> = { "\\": "\\\\", "\t": "\\t", "\n": "\\n", "\r": "\\r" };

/** A cell in the text format of COPY. */
export function copyText(text: string): string {
  return text.replace(/[\\\t\n\r]/g, (character) => ESCAPES[character] ?? character);
}

/** Runs `copy … from stdin` in a transaction, which Drizzle cannot. */
export async function copyIn(
  tx: Database,
  statement: string,
  data: Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>,
): Promise<void> {
  const { client } = tx._.session as unknown as { client: pg.PoolClient };
  await pipeline(data, client.query(copyFrom(statement)));
}
