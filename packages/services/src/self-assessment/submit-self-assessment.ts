import { lock } from "@teachline/db/locks";
import { SELF_ASSESSMENT } from "@teachline/domain/instruments";
import { sql } from "drizzle-orm";
import { z } from "zod";
import { type Person, requireRole } from "../access/actor";
import type { Context } from "../context";
import { answersInput, saveRecord } from "../evidence/save-record";
import { voidRecords } from "../evidence/void-records";
import { readSettings } from "../installation/read-settings";

export const selfAssessmentInput = z.object({
  /** Made by the sender and kept for every retry. */
  id: z.uuid(),
  answers: answersInput,
  /** Lets heads and administrators read the answers. */
  shared: z.boolean().default(false),
});

/** A second self-assessment on one day is a correction, and replaces the first. */
export async function submitSelfAssessment(
  context: Context,
  actor: Person,
  input: z.infer<typeof selfAssessmentInput>,
): Promise<{ id: string }> {
  requireRole(actor, "teacher");
  const { today } = await readSettings(context);
  await context.db.transaction(async (tx) => {
    await lock(tx, "selfAssessment", [actor.id]);
    const isNew = await saveRecord(tx, actor, {
      ...input,
      instrument: SELF_ASSESSMENT,
      teacherId: actor.id,
      day: today,
    });
    if (isNew)
      await voidRecords(
        tx,
        actor,
        sql`teacher_id = ${actor.id} and day = ${today} and source = 'self' and id <> ${input.id}`,
      );
  });
  context.wakeScoring();
  return { id: input.id };
}
