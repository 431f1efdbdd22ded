import type { Database } from "@teachline/db/connect";
import { only, prepared } from "@teachline/db/query";
import { textModels } from "@teachline/db/schema/text-models";
import type { ModelSize, TextTask } from "@teachline/domain/text-models";
import { and, eq, type SQL, sql } from "drizzle-orm";
import type { TextInference, TextModel } from "./text-inference";

export function isVersionOf(task: TextTask, size: ModelSize): SQL | undefined {
  return and(eq(textModels.task, task), eq(textModels.size, size));
}

export async function modelInUse<Task extends TextTask>(
  db: Database,
  inference: Pick<TextInference, "shippedModel">,
  task: Task,
  size: ModelSize,
): Promise<TextModel<Task>> {
  const { version, weights } = textModels;
  const [stored] = await prepared<Pick<TextModel, "version" | "hash" | "encoderId">>(
    db,
    sql`select version, hash, encoder_id as "encoderId" from text_models where task = ${task} and size = ${size} and in_use`,
  );
  if (!stored) return inference.shippedModel(task, size);
  const isStored = and(isVersionOf(task, size), eq(version, stored.version));
  return {
    ...stored,
    task,
    size,
    weights: async () => only(await db.select({ weights }).from(textModels).where(isStored)).weights,
  };
}
