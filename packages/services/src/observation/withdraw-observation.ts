import { records } from "@teachline/db/schema/evidence";
import { sql } from "drizzle-orm";
import { z } from "zod";
import { type Person, requireRole } from "../access/actor";
import { noSuchObservation } from "../access/observations";
import type { Context } from "../context";
import { voidRecords } from "../evidence/void-records";

export const withdrawObservationInput = z.object({ id: z.uuid() });

/** An observer takes back a sheet of their own. It stays stored, void, and its assignment is open again. */
export async function withdrawObservation(
  context: Context,
  actor: Person,
  input: z.infer<typeof withdrawObservationInput>,
): Promise<void> {
  requireRole(actor, "observer");
  const own = sql`id = ${input.id} and author_id = ${actor.id} and source = 'observation'`;
  await context.db.transaction(async (tx) => {
    if (!(await tx.$count(records, own))) throw noSuchObservation();
    await voidRecords(tx, actor, own);
    await tx.execute(sql`update observation_assignments set record_id = null where record_id = ${input.id}`);
  });
  context.wakeScoring();
}
