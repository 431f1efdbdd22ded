import type { Database } from "@teachline/db/connect";
import { batch, chunks } from "@teachline/db/query";
import { type SQL, sql } from "drizzle-orm";

/**
 * Records that an import, or with null a feed, also brought rows that were stored already, so that undoing their
 * first import does not lose them. Rows that it was the first to bring may be among them.
 */
export async function noteRepeats(
  tx: Database,
  importId: number | null,
  rows: { teacherId: number; fingerprint?: string }[],
): Promise<void> {
  for (const some of chunks(rows)) {
    const given = batch(some, {
      teacher_id: ["int", (row) => row.teacherId],
      fingerprint: ["uuid", (row) => row.fingerprint],
    });
    await tx.execute(insertRepeats(importId, given));
  }
}

/** The same for a table that has `teacher_id` and `fingerprint`. */
export function insertRepeats(importId: number | null, rows: SQL): SQL {
  return sql`insert into import_repeats (import_id, teacher_id, fingerprints)
    select ${importId}, teacher_id, array_agg(fingerprint) from ${rows} where fingerprint is not null group by teacher_id`;
}
