import { lock } from "@teachline/db/locks";
import { only } from "@teachline/db/query";
import { textModels, textRuns } from "@teachline/db/schema/text-models";
import type { Localized } from "@teachline/domain/locale";
import { Refusal } from "@teachline/domain/refusal";
import { hashWeights } from "@teachline/models/text-models/describe-weights";
import type { Retrained } from "@teachline/models/text-models/retrain-text-model";
import { and, eq, max, sql } from "drizzle-orm";
import { OPERATOR } from "../access/actor";
import { recordAudit } from "../audit/record-audit";
import type { Context } from "../context";
import { keepStoring } from "../model/follow-run";
import { asOnlyTrainer } from "../model/runs";
import { chooseTextModel } from "./choose-text-model";
import { isVersionOf } from "./model-in-use";
import { readLabels } from "./read-labels";
import { putVersionInUse } from "./roll-back";
import type { TextInference, TextModel, TextUpkeep } from "./text-inference";
import { endTextRuns, IS_ACTIVE } from "./text-runs";

const SEED = 1;
/** A run that keeps being cut short may be what brings the machine down. */
export const MAX_ATTEMPTS = 3;

const INTERRUPTED: Localized = {
  en: `The run was interrupted ${MAX_ATTEMPTS} times, so it was given up. The machine may be short of memory.`,
  zh: `训练被中断 ${MAX_ATTEMPTS} 次，已放弃。可能是内存不足。`,
};
const UNEXPECTED: Localized = { en: "The server's log has the cause.", zh: "原因见服务器日志。" };

type Run = typeof textRuns.$inferSelect;
type Service = TextInference & Pick<TextUpkeep, "retrain">;

/**
 * Carries out the active run, unless another server is doing so. The inference service does the work. A run that is
 * cut short, by `stopping` or by the death of either process, begins again at a later call.
 */
export async function retrainWaiting(context: Context, inference: Service, stopping: AbortSignal): Promise<void> {
  const { db } = context;
  if ((await db.$count(textRuns, IS_ACTIVE)) === 0) return;
  // While the service is down a run waits, and uses up no attempt.
  await inference.encoderStatus();
  async function takeUp(): Promise<void> {
    const begun = { status: "running" as const, progress: 0, attempts: sql`${textRuns.attempts} + 1` };
    const [run] = await db.update(textRuns).set(begun).where(IS_ACTIVE).returning();
    if (!run) return;
    const isThis = eq(textRuns.id, run.id);
    try {
      if (run.attempts > MAX_ATTEMPTS) throw new Refusal("conflict", INTERRUPTED);
      await carryOut(context, inference, run, stopping);
    } catch (error) {
      const refusal = error instanceof Refusal ? error : undefined;
      if (stopping.aborted || refusal?.kind === "unavailable") {
        const attempts = run.attempts - Number(stopping.aborted);
        await db.update(textRuns).set({ status: "waiting", progress: 0, attempts }).where(and(isThis, IS_ACTIVE));
        return;
      }
      await endTextRuns(context, db, { status: "failed", failure: refusal?.text ?? UNEXPECTED }, isThis);
      if (!refusal) throw error;
    }
  }
  await asOnlyTrainer(context, takeUp, "textTraining");
}

async function carryOut(context: Context, inference: Service, run: Run, stopping: AbortSignal): Promise<void> {
  const { db } = context;
  const base = await chooseTextModel(context, inference, run.task, run.size);
  const corrections = await readLabels(db, run.task);
  const job = { task: run.task, encoderId: base.encoderId, weights: await base.weights(), corrections, seed: SEED };
  const state = { progress: 0, baseVersion: base.version, labelCount: corrections.length };
  const follower = keepStoring(() =>
    db
      .update(textRuns)
      .set(state)
      .where(and(eq(textRuns.id, run.id), IS_ACTIVE)),
  );
  const retrained = await inference
    .retrain(job, {
      signal: AbortSignal.any([stopping, follower.signal]),
      onProgress: (progress) => void Object.assign(state, { progress }),
    })
    .finally(follower.stop);
  await finish(context, run.id, base, retrained);
}

async function finish(context: Context, runId: number, base: TextModel, retrained: Retrained): Promise<void> {
  const { weights, won, report } = retrained;
  const { task, size, encoderId } = base;
  await context.db.transaction(async (tx) => {
    await lock(tx, "textModels");
    const ended = await endTextRuns(context, tx, { status: "finished", progress: 1, report }, eq(textRuns.id, runId));
    if (ended.length === 0 || !won) return;
    const { latest } = only(
      await tx
        .select({ latest: max(textModels.version) })
        .from(textModels)
        .where(isVersionOf(task, size)),
    );
    const version = (latest ?? 0) + 1;
    await tx.insert(textModels).values({ task, size, version, hash: hashWeights(weights), weights, encoderId, runId });
    await putVersionInUse(tx, { task, size, version });
    await recordAudit(tx, OPERATOR, "text-model.promote", {
      detail: { runId, task, size, from: base.version, to: version },
    });
  });
}
