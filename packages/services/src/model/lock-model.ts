import type { Database } from "@teachline/db/connect";
import { only } from "@teachline/db/query";
import { settings } from "@teachline/db/schema/institution";
import type { Context } from "../context";
import { loadModel, type StoredModel } from "./load-model";

/** The version in use, which nobody else can replace until the transaction ends. Build the next version on it. */
export async function lockModel(context: Context, tx: Database): Promise<StoredModel> {
  const { modelId } = only(await tx.select({ modelId: settings.modelId }).from(settings).for("no key update"));
  return loadModel(context, modelId, tx);
}
