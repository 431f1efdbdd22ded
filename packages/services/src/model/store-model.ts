import type { Database } from "@teachline/db/connect";
import { only } from "@teachline/db/query";
import { models } from "@teachline/db/schema/scores";
import { hashModel, type Model } from "@teachline/models/model";
import { eq } from "drizzle-orm";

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

/** A version with the same trained parts inherits it. */
export async function backtestOf(tx: Database, modelId: number): Promise<object | null> {
  const stored = await tx.select({ backtest: models.backtest }).from(models).where(eq(models.id, modelId));
  return only(stored).backtest as object | null;
}
