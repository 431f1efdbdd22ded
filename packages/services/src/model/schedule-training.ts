import { settings } from "@teachline/db/schema/institution";
import { modelRuns } from "@teachline/db/schema/model-runs";
import { dayAt } from "@teachline/domain/calendar";
import { termBefore } from "@teachline/domain/terms";
import { learnedThrough } from "@teachline/models/model";
import { chooseHeldOutTerm } from "@teachline/models/training/held-out-term";
import { desc, eq, gte } from "drizzle-orm";
import { z } from "zod";
import { type Actor, OPERATOR, requireRole } from "../access/actor";
import { recordAudit } from "../audit/record-audit";
import type { Context } from "../context";
import { readSettings } from "../installation/read-settings";
import { loadModel } from "./load-model";
import { countTerms } from "./read-history";
import { insertRun, lockActiveRun } from "./request-training";

export const scheduleInput = z.object({ trainEachTerm: z.boolean() });

export async function setSchedule(context: Context, actor: Actor, input: z.infer<typeof scheduleInput>): Promise<void> {
  requireRole(actor, "administrator");
  await context.db.transaction(async (tx) => {
    await tx.update(settings).set({ trainEachTerm: input.trainEachTerm });
    await recordAudit(tx, actor, "training.schedule", { detail: input });
  });
}

/**
 * Asks for a run when a term has ended that can decide a win, and that no run has been tested on in full.
 * A run that failed or was cancelled is not repeated on the same day.
 */
export async function scheduleTraining(context: Context): Promise<boolean> {
  const { db } = context;
  if (!(await db.$count(settings, eq(settings.trainEachTerm, true)))) return false;
  const { today, termStartMonths, timeZone, modelId } = await readSettings(context);
  const counts = await countTerms(db, termBefore(today, termStartMonths).end, termStartMonths);
  const heldOut = chooseHeldOutTerm(counts, learnedThrough((await loadModel(context, modelId)).model));
  if ("reason" in heldOut) return false;

  return db.transaction(async (tx) => {
    if (await lockActiveRun(tx)) return false;
    if (await tx.$count(modelRuns, gte(modelRuns.testedThrough, heldOut.term.end))) return false;
    const [latest] = await tx.select({ at: modelRuns.at }).from(modelRuns).orderBy(desc(modelRuns.id)).limit(1);
    if (latest && dayAt(latest.at, timeZone) >= today) return false;
    await insertRun(context, tx, OPERATOR, "schedule");
    return true;
  });
}
