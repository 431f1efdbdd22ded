import { isDeepStrictEqual } from "node:util";
import { OPERATOR } from "../access/actor";
import { recordAudit } from "../audit/record-audit";
import type { Context } from "../context";
import { readSettings } from "../installation/read-settings";
import { loadModel } from "./load-model";
import { lockModel } from "./lock-model";
import { measureLeans } from "./measure-leans";
import { putInUse } from "./put-in-use";
import { backtestOf } from "./store-model";

const CHORE_GAP_MS = 3_600_000;

/**
 * Makes a new version if the evidence shows other leans than the one in use has. Call it after the transaction that
 * changed many ratings, and not within: the model is locked before people are.
 */
export async function updateLeans(context: Context): Promise<void> {
  const { tracer } = (await loadModel(context, (await readSettings(context)).modelId)).model;
  if (isDeepStrictEqual((await measureLeans(context.db, tracer)).measuredLeans, tracer.measuredLeans)) return;
  await context.db.transaction(async (tx) => {
    const locked = await lockModel(context, tx);
    const to = await putInUse(tx, locked, locked.model, await backtestOf(tx, locked.id));
    if (to !== locked.id) await recordAudit(tx, OPERATOR, "model.measure-leans", { detail: { from: locked.id, to } });
  });
  context.wakeScoring();
}

/** For the ratings that come one at a time, such as self-assessments and quizzes. */
export function leansChore(context: Context): () => Promise<void> {
  let dueMs = 0;
  return async () => {
    if (context.now().getTime() < dueMs) return;
    await updateLeans(context);
    dueMs = context.now().getTime() + CHORE_GAP_MS;
  };
}
