import type { Database } from "@teachline/db/connect";
import { only } from "@teachline/db/query";
import { models } from "@teachline/db/schema/scores";
import { hashModel, type Model } from "@teachline/models/model";

/** Returns the id of the version, which an identical model already stored keeps. */
export async function storeModel(tx: Database, model: Model, backtest: object | null): Promise<number> {
  const json = JSON.stringify(model);
  const stored = await tx
    .insert(models)
    .values({ hash: hashModel(json), json, backtest })
    .onConflictDoUpdate({ target: models.hash, set: { backtest } })
    .returning({ id: models.id });
  return only(stored).id;
}
