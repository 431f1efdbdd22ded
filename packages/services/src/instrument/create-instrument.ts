import { instruments } from "@teachline/db/schema/instruments";
import { checkStructure } from "@teachline/domain/form/check-structure";
import { refuseProblems } from "@teachline/domain/form/form-problem";
import { kindAndFormSchema } from "@teachline/domain/form/form-schema";
import type { InstrumentRef } from "@teachline/domain/instrument";
import { z } from "zod";
import { type Actor, requireRole } from "../access/actor";
import { recordAudit } from "../audit/record-audit";
import type { Context } from "../context";

/** The sender picks the id, so that a repeat makes no second draft. No built-in instrument's id is a UUID. */
export const createInstrumentInput = kindAndFormSchema.extend({ id: z.uuid() });

/** A first draft: blank, a copy, or the content of a file. */
export async function createInstrument(
  context: Context,
  actor: Actor,
  { id, kind, form }: z.infer<typeof createInstrumentInput>,
): Promise<InstrumentRef> {
  requireRole(actor, "administrator");
  refuseProblems(checkStructure(form));
  const ref = { id, version: 1 };
  await context.db.transaction(async (tx) => {
    const row = { ...ref, kind, form: JSON.stringify(form), updatedAt: context.now() };
    const created = await tx.insert(instruments).values(row).onConflictDoNothing().returning({ id: instruments.id });
    if (created.length > 0) await recordAudit(tx, actor, "instrument.create", { detail: ref });
  });
  return ref;
}
