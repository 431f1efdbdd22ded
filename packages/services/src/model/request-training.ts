import type { Database } from "@teachline/db/connect";
import { lock } from "@teachline/db/locks";
import { only } from "@teachline/db/query";
import { modelRuns, type RunTrigger } from "@teachline/db/schema/model-runs";
import { and, eq, sql } from "drizzle-orm";
import { z } from "zod";
import { type Actor, requireRole } from "../access/actor";
import { recordAudit } from "../audit/record-audit";
import type { Context } from "../context";
import { id } from "../inputs";
import { alreadyTraining, endRuns, IS_ACTIVE, IS_TRAINING, settleKilledRuns } from "./runs";

export const runInput = z.object({ runId: id });
export type RunInput = z.infer<typeof runInput>;

/** Leaves a run waiting for a server to start a trainer. */
export async function requestTraining(context: Context, actor: Actor): Promise<RunInput> {
  requireRole(actor, "administrator");
  return context.db.transaction(async (tx) => {
    if (await lockActiveRun(tx)) throw alreadyTraining();
    return { runId: await insertRun(context, tx, actor, "button") };
  });
}

/** Cancelling a run that has already ended changes nothing. */
export async function cancelTraining(context: Context, actor: Actor, { runId }: RunInput): Promise<void> {
  requireRole(actor, "administrator");
  await context.db.transaction(async (tx) => {
    const ended = await endRuns(context, tx, "cancelled", eq(modelRuns.id, runId));
    if (ended.length > 0) await recordAudit(tx, actor, "training.cancel", { detail: { runId } });
  });
}

/** The run that is waiting or running. No other can be added until the transaction ends. */
export async function lockActiveRun(tx: Database): Promise<{ id: number } | undefined> {
  await lock(tx, "modelRuns");
  await settleKilledRuns(tx);
  return (await tx.select({ id: modelRuns.id }).from(modelRuns).where(IS_ACTIVE))[0];
}

export async function insertRun(context: Context, tx: Database, actor: Actor, trigger: RunTrigger): Promise<number> {
  const run = { at: context.now(), trigger, status: "waiting" as const };
  const { id: runId } = only(await tx.insert(modelRuns).values(run).returning({ id: modelRuns.id }));
  await recordAudit(tx, actor, "training.start", { detail: { runId, trigger } });
  return runId;
}

/** The run that needs a trainer, once the trainer of a cancelled one has gone. */
export async function findWaitingRun({ db }: Context): Promise<number | undefined> {
  const waiting = and(eq(modelRuns.status, "waiting"), sql`not ${IS_TRAINING}`);
  return (await db.select({ id: modelRuns.id }).from(modelRuns).where(waiting))[0]?.id;
}

/** For a trainer that ended before it took its run up. */
export async function failWaitingRun(context: Context, runId: number): Promise<void> {
  await endRuns(context, context.db, "failed", and(eq(modelRuns.id, runId), eq(modelRuns.status, "waiting")));
}
