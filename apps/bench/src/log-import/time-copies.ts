import { createReadStream } from "node:fs";
import type { Database } from "@teachline/db/connect";
import { copyIn } from "@teachline/db/copy";
import { sql } from "drizzle-orm";
import { timeMs } from "../harness/timing";
import { HEADINGS, type LogLayout } from "./write-log";

/**
 * PostgreSQL's own COPY of the file, committed: into a table of text with no index, and into one with two like those of
 * `log_actions`, on who and when and on who and a random fingerprint. Neither parses a time or looks for repeats.
 */
export async function timeCopies(
  db: Database,
  file: string,
  layout: LogLayout,
): Promise<{ plainMs: number; indexedMs: number }> {
  const [who, time] = layout === "moodle" ? ["c1", "c0"] : ["c0", "c1"];
  const columns = HEADINGS[layout].split(",").map((_, at) => `c${at}`);
  const texts = columns.map((column) => `${column} text`).join();

  async function copyInto(definition: string): Promise<number> {
    await db.execute(sql.raw(definition));
    const statement = `copy floor (${columns.join()}) from stdin (format csv, header)`;
    const ms = await timeMs(() =>
      db.transaction((tx) => copyIn(tx, statement, createReadStream(file, { highWaterMark: 2 ** 20 }))),
    );
    await db.execute(sql`drop table floor; checkpoint`);
    return ms;
  }

  return {
    plainMs: await copyInto(`create table floor (${texts})`),
    indexedMs: await copyInto(`create table floor (${texts}, fingerprint float8 default random());
      create unique index on floor (${who}, fingerprint); create index on floor (${who}, ${time})`),
  };
}
