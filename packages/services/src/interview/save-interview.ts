import { MAX_NOTES_CHARS } from "@teachline/domain/interview";
import { z } from "zod";
import { type Person, requireRole } from "../access/actor";
import type { Context } from "../context";
import { answersInput, formId } from "../evidence/filled-form";
import { day, freeText, id } from "../inputs";
import { instrumentRef, loadInstrument } from "../instrument/load-instrument";
import { storeInterview } from "./store-interview";

export const saveInterviewInput = z.object({
  id: formId,
  teacherId: id,
  day,
  guide: instrumentRef.nullish(),
  answers: answersInput.default({}),
  notes: freeText(MAX_NOTES_CHARS).default(""),
});

/** An observer saves notes of their own, or changes them before confirming. */
export async function saveInterview(
  context: Context,
  actor: Person,
  input: z.infer<typeof saveInterviewInput>,
): Promise<{ id: string }> {
  requireRole(actor, "observer");
  const guide = input.guide && (await loadInstrument(context, input.guide, { kind: "interview" }));
  await storeInterview(context, actor, { ...input, guide, interviewerId: actor.id });
  return { id: input.id };
}
