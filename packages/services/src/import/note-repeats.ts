import type { Database } from "@teachline/db/connect";
import { batch, chunks } from "@teachline/db/query";
import { sql } from "drizzle-orm";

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
    await tx.execute(
      sql`insert into import_repeats (import_id, teacher_id, fingerprints)
          select ${importId}, teacher_id, array_agg(fingerprint) from ${batch(some, {
            teacher_id: ["int", (row) => row.teacherId],
            fingerprint: ["uuid", (row) => row.fingerprint],
          })} where fingerprint is not null group by teacher_id`,
    );
  }
}
