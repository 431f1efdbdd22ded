import type { Database } from "@teachline/db/connect";
import { lock } from "@teachline/db/locks";
import { chunks } from "@teachline/db/query";
import { textLabels } from "@teachline/db/schema/text-models";
import type { Entity } from "@teachline/domain/entities";
import type { Indicator } from "@teachline/domain/indicators";
import type { TextTask } from "@teachline/domain/text-models";
import { sql } from "drizzle-orm";
import type { Actor } from "../access/actor";
import { checkLabelQuota } from "./label-quota";

/** `label` is every entity of the text, or its indicator, null being "none". */
export type TextLabel = {
  task: TextTask;
  text: string;
  label: Entity[] | Indicator | null;
  documentId?: number;
  setName?: string;
};

/**
 * Replaces the label that the same text has in the same document or set. Of two given at once, the later counts.
 * Past the quota it refuses, and the transaction takes them back.
 */
export async function saveTextLabels(tx: Database, actor: Actor, rows: TextLabel[]): Promise<void> {
  const keyOf = ({ task, documentId, setName, text }: TextLabel): string =>
    JSON.stringify([task, documentId, setName, text]);
  const latest = [...new Map(rows.map((row) => [keyOf(row), { ...row, labelledBy: actor.id }])).values()];
  await lock(tx, "labelledSets");
  for (const some of chunks(latest)) {
    await tx
      .insert(textLabels)
      .values(some)
      .onConflictDoUpdate({
        target: [textLabels.task, textLabels.documentId, textLabels.setName, textLabels.textHash],
        set: { label: sql`excluded.label`, labelledBy: actor.id, labelledAt: sql`now()` },
      });
  }
  for (const task of new Set(rows.map((row) => row.task))) await checkLabelQuota(tx, task, actor.id);
}
