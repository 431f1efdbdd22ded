import type { Database } from "@teachline/db/connect";
import { campaigns } from "@teachline/db/schema/campaigns";
import { pathwayAnalyses } from "@teachline/db/schema/pathways";
import type { Snapshot } from "@teachline/domain/pathways";
import { Refusal } from "@teachline/domain/refusal";
import { and, eq, inArray } from "drizzle-orm";
import { z } from "zod";
import type { Actor } from "../access/actor";
import { analysesVisibleTo, requireAnalyst } from "../access/pathways";
import { id } from "../inputs";
import { FEEDBACK_KEY } from "./cases/feedback-column";

export const analysisIdInput = z.object({ analysisId: id });

export type StoredAnalysis = typeof pathwayAnalyses.$inferSelect;

/** Someone else's looks absent. */
export async function findAnalysis(db: Database, actor: Actor, analysisId: number): Promise<StoredAnalysis> {
  requireAnalyst(actor);
  const [found] = await db
    .select()
    .from(pathwayAnalyses)
    .where(and(eq(pathwayAnalyses.id, analysisId), analysesVisibleTo(actor)));
  if (!found) throw new Refusal("not-found", { en: "There is no such analysis.", zh: "找不到这项分析。" });
  return { ...found, snapshot: await withoutUndoneFeedback(db, found.snapshot) };
}

/** Locks it until the transaction ends. */
export async function findOwnAnalysis(tx: Database, actor: Actor, analysisId: number): Promise<StoredAnalysis> {
  const { id } = pathwayAnalyses;
  await tx.select({ id }).from(pathwayAnalyses).where(eq(id, analysisId)).for("update");
  const found = await findAnalysis(tx, actor, analysisId);
  if (found.ownerId !== null) return found;
  throw new Refusal("forbidden", {
    en: "The example cannot be changed. Make a copy of it.",
    zh: "示例不能修改，请先创建副本。",
  });
}

/** An undone import may come back with one student more, and the two scores side by side would give that student away. */
async function withoutUndoneFeedback(db: Database, snapshot: Snapshot): Promise<Snapshot> {
  const { source } = snapshot;
  if (source.kind !== "units") return snapshot;
  const standing = await db.$count(campaigns, inArray(campaigns.id, source.campaignIds));
  if (standing === source.campaignIds.length) return snapshot;
  const fault = {
    en: "Student feedback is withheld here, because an import behind it has been undone. Leave it out, or start a new analysis.",
    zh: "学生反馈所依据的导入已被撤销，因此不再显示。请不使用这一列，或新建分析。",
  };
  const columns = snapshot.columns.map((column) =>
    column.key === FEEDBACK_KEY ? { ...column, values: column.values.map(() => null), fault } : column,
  );
  return { ...snapshot, columns };
}
