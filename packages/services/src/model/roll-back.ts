import { models } from "@teachline/db/schema/scores";
import { Refusal } from "@teachline/domain/refusal";
import { eq } from "drizzle-orm";
import { z } from "zod";
import { type Actor, requireRole } from "../access/actor";
import { recordAudit } from "../audit/record-audit";
import type { Context } from "../context";
import { id } from "../inputs";
import { loadModel } from "./load-model";
import { lockModel } from "./lock-model";
import { putInUse } from "./put-in-use";
import { endRuns } from "./runs";

export const rollBackInput = z.object({ modelId: id });
type Version = z.infer<typeof rollBackInput>;

/** Puts an earlier tracer and forecaster back in use. With other log rules than they had, they make a new version. */
export async function rollBack(context: Context, actor: Actor, input: Version): Promise<Version> {
  requireRole(actor, "administrator");
  const modelId = await context.db.transaction(async (tx) => {
    const locked = await lockModel(context, tx);
    const [stored] = await tx.select({ backtest: models.backtest }).from(models).where(eq(models.id, input.modelId));
    if (!stored) {
      throw new Refusal("not-found", {
        en: `There is no model version ${input.modelId}.`,
        zh: `没有第 ${input.modelId} 版模型。`,
      });
    }
    const { model } = await loadModel(context, input.modelId, tx);
    const to = await putInUse(tx, locked, model, stored.backtest as object | null);
    if (to === locked.id) return to;
    // A run under way is testing against a model that is no longer the one to beat.
    const cancelledRuns = await endRuns(context, tx, "cancelled");
    await recordAudit(tx, actor, "model.roll-back", {
      detail: { from: locked.id, chosen: input.modelId, to, cancelledRuns },
    });
    return to;
  });
  context.wakeScoring();
  return { modelId };
}
