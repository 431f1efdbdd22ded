import { lock } from "@teachline/db/locks";
import { SELF_ASSESSMENT } from "@teachline/domain/instruments";
import { Refusal } from "@teachline/domain/refusal";
import { sql } from "drizzle-orm";
import { z } from "zod";
import { type Person, requireRole } from "../access/actor";
import type { Context } from "../context";
import { answersInput, fillForm, formId } from "../evidence/filled-form";
import { saveRecords } from "../evidence/save-records";
import { voidRecords } from "../evidence/void-records";
import { readSettings } from "../installation/read-settings";

export const selfAssessmentInput = z.object({
  id: formId,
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
  const form = fillForm({ ...input, instrument: SELF_ASSESSMENT, author: actor, teacherId: actor.id, day: today });
  await context.db.transaction(async (tx) => {
    await lock(tx, "selfAssessment", [actor.id]);
    const [saving] = await saveRecords(tx, [form]);
    if (saving instanceof Refusal) throw saving;
    const earlierToday = sql`teacher_id = ${actor.id} and day = ${today} and source = 'self' and id <> ${form.id}`;
    if (saving === "saved") await voidRecords(tx, actor, earlierToday);
  });
  context.wakeScoring();
  return { id: input.id };
}
