import { settings } from "@teachline/db/schema/institution";
import { textRuns } from "@teachline/db/schema/text-models";
import { Refusal } from "@teachline/domain/refusal";
import { eq } from "drizzle-orm";
import { z } from "zod";
import { type Actor, requireRole } from "../access/actor";
import { recordAudit } from "../audit/record-audit";
import type { Context } from "../context";
import { readSettings } from "../installation/read-settings";
import { endTextRuns } from "./text-runs";

export const indicatorsSwitchInput = z.object({ moralIndicators: z.boolean() });

export async function requireIndicatorsOn(context: Context): Promise<void> {
  if ((await readSettings(context)).moralIndicators) return;
  throw new Refusal("conflict", {
    en: "Moral indicators are switched off here. An administrator can switch them on in Settings.",
    zh: "本院校已关闭德育指标功能。管理员可在“设置”中开启。",
  });
}

/** Nothing stored is deleted: labels and retrained versions are there again when it is switched back on. */
export async function switchIndicators(
  context: Context,
  actor: Actor,
  input: z.infer<typeof indicatorsSwitchInput>,
): Promise<void> {
  requireRole(actor, "administrator");
  await context.db.transaction(async (tx) => {
    await tx.update(settings).set(input);
    if (!input.moralIndicators)
      await endTextRuns(context, tx, { status: "cancelled" }, eq(textRuns.task, "indicators"));
    await recordAudit(tx, actor, "settings.update", { detail: input });
  });
}
