import type { Database } from "@teachline/db/connect";
import { only } from "@teachline/db/query";
import { textLabels } from "@teachline/db/schema/text-models";
import { ENTITY_TYPES } from "@teachline/domain/entities";
import type { TextTask } from "@teachline/domain/text-models";
import type { TextExamples } from "@teachline/models/text-models/retrain-text-model";
import { countDistinct, desc, eq } from "drizzle-orm";

/** How many different texts have a label, and how many retraining needs. */
export async function countLabels(db: Database, task: TextTask): Promise<{ count: number; needed: number }> {
  const { FEWEST_CORRECTIONS } = await import("@teachline/models/text-models/retrain-text-model");
  const counted = db.select({ count: countDistinct(textLabels.textHash) }).from(textLabels);
  return { ...only(await counted.where(eq(textLabels.task, task))), needed: FEWEST_CORRECTIONS[task] };
}

/** Each text once, with its latest label. The oldest come first: a model may take two spellings for one text. */
export async function readLabels<Task extends TextTask>(db: Database, task: Task): Promise<TextExamples[Task][]> {
  const { text, label, textHash, labelledAt, id } = textLabels;
  const latest = db
    .selectDistinctOn([textHash], { text, label, labelledAt, id })
    .from(textLabels)
    .where(eq(textLabels.task, task))
    .orderBy(textHash, desc(labelledAt), desc(id))
    .as("latest");
  const rows = await db
    .select({ text: latest.text, label: latest.label })
    .from(latest)
    .orderBy(latest.labelledAt, latest.id);
  const examples =
    task === "indicators" ? rows : rows.map(({ text, label }) => ({ text, entities: label, types: ENTITY_TYPES }));
  return examples as TextExamples[Task][];
}
