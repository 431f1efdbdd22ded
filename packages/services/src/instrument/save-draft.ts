import { instruments } from "@teachline/db/schema/instruments";
import { checkStructure } from "@teachline/domain/form/check-structure";
import { refuseProblems } from "@teachline/domain/form/form-problem";
import { formSchema } from "@teachline/domain/form/form-schema";
import type { z } from "zod";
import { type Actor, requireRole } from "../access/actor";
import type { Context } from "../context";
import { draftRef, isVersion, lockVersion, requireDraftAsSeen, stampOf } from "./instrument-versions";

export const saveDraftInput = draftRef.extend({ form: formSchema });

/** Takes an unfinished form. It comes every few keystrokes, so the audit log has the publishing and not each save. */
export async function saveDraft(
  context: Context,
  actor: Actor,
  input: z.infer<typeof saveDraftInput>,
): Promise<{ stamp: string }> {
  requireRole(actor, "administrator");
  refuseProblems(checkStructure(input.form));
  const form = JSON.stringify(input.form);
  await context.db.transaction(async (tx) => {
    const row = await lockVersion(tx, input);
    // A repeat of a save whose answer was lost.
    if (!row.publishedAt && row.form === form) return;
    requireDraftAsSeen(row, input.stamp);
    await tx.update(instruments).set({ form, updatedAt: context.now() }).where(isVersion(input));
  });
  return { stamp: stampOf(form) };
}
