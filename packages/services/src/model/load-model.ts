import type { Database } from "@teachline/db/connect";
import { only } from "@teachline/db/query";
import { models } from "@teachline/db/schema/scores";
import type { Model } from "@teachline/models/model";
import { eq } from "drizzle-orm";
import { type Context, oncePerDatabase } from "../context";

export type StoredModel = { id: number; hash: string; json: string; model: Model };

// A stored version never changes, so it is parsed once.
const versionsOf = oncePerDatabase(() => new Map<number, StoredModel>());

export async function loadModel(context: Context, id: number, db: Database = context.db): Promise<StoredModel> {
  const versions = versionsOf(context);
  const known = versions.get(id);
  if (known) return known;
  const { hash, json } = only(await db.select().from(models).where(eq(models.id, id)));
  const stored = { id, hash, json, model: JSON.parse(json) as Model };
  versions.set(id, stored);
  return stored;
}

/** Gives each row the model that wrote it: during a rescoring, teachers are on different versions. */
export async function withModels<Row extends { modelId: number }>(
  context: Context,
  rows: Row[],
): Promise<(Row & { model: Model })[]> {
  const result = [];
  for (const row of rows) result.push({ ...row, model: (await loadModel(context, row.modelId)).model });
  return result;
}
