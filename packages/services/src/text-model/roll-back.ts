import type { Database } from "@teachline/db/connect";
import { lock } from "@teachline/db/locks";
import { textModels } from "@teachline/db/schema/text-models";
import { Refusal } from "@teachline/domain/refusal";
import { and, eq } from "drizzle-orm";
import { z } from "zod";
import { type Actor, requireRole } from "../access/actor";
import { recordAudit } from "../audit/record-audit";
import type { Context } from "../context";
import { isVersionOf } from "./model-in-use";
import { textModelInput } from "./request-retraining";
import { endTextRuns, isRunOf } from "./text-runs";

export const textVersionInput = textModelInput.extend({ version: z.int32().min(0) });
type Version = z.infer<typeof textVersionInput>;

/** Puts any stored version in use, or with 0 the shipped one. */
export async function rollBackTextModel(context: Context, actor: Actor, chosen: Version): Promise<void> {
  requireRole(actor, "administrator");
  await context.db.transaction(async (tx) => {
    await lock(tx, "textModels");
    const from = await putVersionInUse(tx, chosen);
    if (from === chosen.version) return;
    // A run under way is testing against a version that is no longer the one to beat.
    const cancelledRuns = await endTextRuns(context, tx, { status: "cancelled" }, isRunOf(chosen.task, chosen.size));
    await recordAudit(tx, actor, "text-model.roll-back", { detail: { ...chosen, from, cancelledRuns } });
  });
}

/** Needs the lock `textModels`. Returns the version that was in use. */
export async function putVersionInUse(tx: Database, { task, size, version }: Version): Promise<number> {
  const ofModel = isVersionOf(task, size);
  const [before] = await tx
    .update(textModels)
    .set({ inUse: false })
    .where(and(ofModel, textModels.inUse))
    .returning({ version: textModels.version });
  const { rowCount } = await tx
    .update(textModels)
    .set({ inUse: true })
    .where(and(ofModel, eq(textModels.version, version)));
  if (rowCount || version === 0) return before?.version ?? 0;
  throw new Refusal("not-found", { en: `There is no model version ${version}.`, zh: `没有第 ${version} 版模型。` });
}
