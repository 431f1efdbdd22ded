import { records } from "@teachline/db/schema/evidence";
import { Refusal } from "@teachline/domain/refusal";
import { sql } from "drizzle-orm";
import { z } from "zod";
import { type Person, requireRole } from "../access/actor";
import type { Context } from "../context";
import { voidRecords } from "../evidence/void-records";

export const withdrawObservationInput = z.object({ id: z.uuid() });

/** An observer takes back a sheet of their own. It stays stored, void. */
export async function withdrawObservation(
  context: Context,
  actor: Person,
  input: z.infer<typeof withdrawObservationInput>,
): Promise<void> {
  requireRole(actor, "observer");
  const own = sql`id = ${input.id} and author_id = ${actor.id} and source = 'observation'`;
  await context.db.transaction(async (tx) => {
    if (!(await tx.$count(records, own)))
      throw new Refusal("not-found", { en: "There is no such observation.", zh: "找不到这条听课记录。" });
    await voidRecords(tx, actor, own);
  });
  context.wakeScoring();
}
