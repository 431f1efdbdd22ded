import { instruments } from "@teachline/db/schema/instruments";
import type { z } from "zod";
import { type Actor, requireRole } from "../access/actor";
import { recordAudit } from "../audit/record-audit";
import type { Context } from "../context";
import { type draftRef, isVersion, lockVersion, requireDraftAsSeen } from "./instrument-versions";

/** Published versions stay. A draft that someone has changed since the actor saw it stays too. */
export async function deleteDraft(
  context: Context,
  actor: Actor,
  { stamp, ...ref }: z.infer<typeof draftRef>,
): Promise<void> {
  requireRole(actor, "administrator");
  await context.db.transaction(async (tx) => {
    requireDraftAsSeen(await lockVersion(tx, ref), stamp);
    await tx.delete(instruments).where(isVersion(ref));
    await recordAudit(tx, actor, "instrument.delete-draft", { detail: ref });
  });
}
