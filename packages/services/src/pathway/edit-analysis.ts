import { pathwayAnalyses } from "@teachline/db/schema/pathways";
import { eq } from "drizzle-orm";
import type { z } from "zod";
import type { Actor } from "../access/actor";
import { recordAudit } from "../audit/record-audit";
import type { Context } from "../context";
import { nameText } from "../inputs";
import { analysisIdInput, findAnalysis, findOwnAnalysis } from "./find-analysis";
import { knownResult } from "./known-results";
import { checkSettings, questionInput } from "./pose-question";
import { storeAnalysis } from "./store-analysis";

export const renameAnalysisInput = analysisIdInput.extend({ title: nameText });
export const copyAnalysisInput = questionInput.extend({ title: nameText });

/** Settings may be unfinished. The result that their author has just seen is kept with them. */
export async function saveSettings(
  context: Context,
  actor: Actor,
  input: z.infer<typeof questionInput>,
): Promise<void> {
  const { analysisId, settings } = input;
  await context.db.transaction(async (tx) => {
    const stored = await findOwnAnalysis(tx, actor, analysisId);
    checkSettings(stored.snapshot, settings);
    const result = knownResult(context, stored, settings);
    await tx
      .update(pathwayAnalyses)
      .set({ settings, result, revision: stored.revision + 1, savedAt: context.now() })
      .where(eq(pathwayAnalyses.id, analysisId));
    await recordAudit(tx, actor, "pathway.save", { detail: { analysisId } });
  });
}

/** The same snapshot, with the settings given. */
export async function copyAnalysis(
  context: Context,
  actor: Actor,
  { analysisId, settings, title }: z.infer<typeof copyAnalysisInput>,
): Promise<{ analysisId: number }> {
  const stored = await findAnalysis(context.db, actor, analysisId);
  const { snapshot, unitIds, takenAt } = stored;
  checkSettings(snapshot, settings);
  const result = knownResult(context, stored, settings);
  return storeAnalysis(context, actor, { title, snapshot, unitIds, takenAt, settings, result });
}

export async function renameAnalysis(
  { db }: Context,
  actor: Actor,
  { analysisId, title }: z.infer<typeof renameAnalysisInput>,
): Promise<void> {
  await db.transaction(async (tx) => {
    await findOwnAnalysis(tx, actor, analysisId);
    await tx.update(pathwayAnalyses).set({ title }).where(eq(pathwayAnalyses.id, analysisId));
    await recordAudit(tx, actor, "pathway.rename", { detail: { analysisId } });
  });
}

export async function deleteAnalysis(
  { db }: Context,
  actor: Actor,
  { analysisId }: z.infer<typeof analysisIdInput>,
): Promise<void> {
  await db.transaction(async (tx) => {
    await findOwnAnalysis(tx, actor, analysisId);
    await tx.delete(pathwayAnalyses).where(eq(pathwayAnalyses.id, analysisId));
    await recordAudit(tx, actor, "pathway.delete", { detail: { analysisId } });
  });
}
