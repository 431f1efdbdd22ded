import type { Database } from "@teachline/db/connect";
import { sql } from "drizzle-orm";

/** Before locking anything of a person's. A merge or an erasure locks the person first, and would otherwise deadlock with it. */
export async function holdPerson(tx: Database, personId: number): Promise<void> {
  await tx.execute(sql`select from people where id = ${personId} for key share`);
}
