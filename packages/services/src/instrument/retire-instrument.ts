import { instruments } from "@teachline/db/schema/instruments";
import { and, eq, isNotNull } from "drizzle-orm";
import { z } from "zod";
import { type Actor, requireRole } from "../access/actor";
import { recordAudit } from "../audit/record-audit";
import type { Context } from "../context";
import { instrumentIdInput, noSuchInstrument } from "./instrument-versions";

export const retireInput = instrumentIdInput.extend({ retired: z.boolean() });

/** Retires or restores. While any version is marked the whole instrument is retired, later versions included. */
export async function retireInstrument(
  context: Context,
  actor: Actor,
  { id, retired }: z.infer<typeof retireInput>,
): Promise<void> {
  requireRole(actor, "administrator");
  await context.db.transaction(async (tx) => {
    const changed = await tx
      .update(instruments)
      .set({ retired })
      .where(and(eq(instruments.id, id), isNotNull(instruments.publishedAt)))
      .returning({ version: instruments.version });
    if (changed.length === 0) throw noSuchInstrument();
    await recordAudit(tx, actor, retired ? "instrument.retire" : "instrument.restore", { detail: { id } });
  });
}
