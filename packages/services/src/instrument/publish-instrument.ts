import { instruments } from "@teachline/db/schema/instruments";
import { checkForm } from "@teachline/domain/form/check-form";
import { refuseProblems } from "@teachline/domain/form/form-problem";
import { tidyTexts } from "@teachline/domain/form/form-texts";
import type { z } from "zod";
import { type Actor, requireRole } from "../access/actor";
import { recordAudit } from "../audit/record-audit";
import type { Context } from "../context";
import { type draftRef, isVersion, lockVersion, requireDraftAsSeen } from "./instrument-versions";

/** Freezes a draft for good. Only the content that the publisher saw can be published. */
export async function publishInstrument(
  context: Context,
  actor: Actor,
  { stamp, ...ref }: z.infer<typeof draftRef>,
): Promise<void> {
  requireRole(actor, "administrator");
  await context.db.transaction(async (tx) => {
    const row = await lockVersion(tx, ref);
    requireDraftAsSeen(row, stamp);
    const form = tidyTexts(JSON.parse(row.form));
    refuseProblems(checkForm(form, row.kind));
    const now = context.now();
    await tx
      .update(instruments)
      .set({ form: JSON.stringify(form), publishedAt: now, updatedAt: now })
      .where(isVersion(ref));
    await recordAudit(tx, actor, "instrument.publish", { detail: ref });
  });
}
