import { only } from "@teachline/db/query";
import { settings } from "@teachline/db/schema/institution";
import { z } from "zod";
import { type Actor, requireRole } from "../access/actor";
import { recordAudit } from "../audit/record-audit";
import type { Context } from "../context";
import { nameText, timeZoneName } from "../inputs";
import { setUnitName } from "../unit/set-unit-name";

export const settingsInput = z.object({
  institution: nameText,
  timeZone: timeZoneName,
  termStartMonths: z
    .array(z.int().min(1).max(12))
    .min(1)
    .max(12)
    .transform((months) => [...new Set(months)].sort((a, b) => a - b)),
  publicUrl: z
    .url({ protocol: /^https?$/ })
    .transform((url) => new URL(url).origin)
    .nullable(),
});

export async function updateSettings(
  context: Context,
  actor: Actor,
  input: z.infer<typeof settingsInput>,
): Promise<void> {
  requireRole(actor, "administrator");
  const { institution, ...rest } = input;
  await context.db.transaction(async (tx) => {
    const { rootUnitId } = only(await tx.update(settings).set(rest).returning());
    await setUnitName(tx, rootUnitId, institution);
    await recordAudit(tx, actor, "settings.update", { detail: input });
  });
}
