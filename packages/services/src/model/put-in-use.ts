import type { Database } from "@teachline/db/connect";
import { settings } from "@teachline/db/schema/institution";
import type { Model } from "@teachline/models/model";
import { enqueueEveryone } from "../scoring/enqueue";
import type { StoredModel } from "./load-model";
import { measureLeans } from "./measure-leans";
import { storeModel } from "./store-model";

/**
 * Replaces the locked version by `model` with the locked one's log rules and today's leans, and queues a rescoring.
 * Each teacher's old scores stay readable until their new ones are stored. Returns the id of the version now in use.
 */
export async function putInUse(
  tx: Database,
  locked: StoredModel,
  model: Model,
  backtest: object | null,
): Promise<number> {
  const { logRules, ownLogRules } = locked.model;
  const tracer = await measureLeans(tx, model.tracer);
  const modelId = await storeModel(tx, { ...model, tracer, logRules, ownLogRules }, backtest);
  if (modelId === locked.id) return modelId;
  await tx.update(settings).set({ modelId });
  await enqueueEveryone(tx, null);
  return modelId;
}
