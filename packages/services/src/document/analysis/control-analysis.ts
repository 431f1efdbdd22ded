import { documentAnalyses } from "@teachline/db/schema/documents";
import { MODEL_SIZES } from "@teachline/domain/text-models";
import { eq } from "drizzle-orm";
import { z } from "zod";
import type { Actor } from "../../access/actor";
import { recordAudit } from "../../audit/record-audit";
import type { Context } from "../../context";
import { requireIndicatorsOn } from "../../text-model/indicators-switch";
import { announceDocument, lockDocument, requireRight } from "../find-document";
import { analysisInput, findAnalyses } from "./find-analyses";

export const startAnalysisInput = analysisInput.extend({ size: z.enum(MODEL_SIZES).optional() });
export const cancelAnalysisInput = analysisInput.extend({ discard: z.boolean().default(false) });

/** Ahead of every analysis that has had a turn. */
export const FIRST_IN_QUEUE = new Date(0);

/** Starts, resumes or runs again. Any reader may ask for a task's first analysis. */
export async function startAnalysis(
  context: Context,
  actor: Actor,
  { documentId, task, size }: z.infer<typeof startAnalysisInput>,
): Promise<void> {
  if (task === "indicators") await requireIndicatorsOn(context);
  await context.db.transaction(async (tx) => {
    const document = await lockDocument(tx, actor, documentId);
    const { shown, unfinished } = await findAnalyses(tx, documentId, task);
    const resumes = unfinished !== null && (!size || size === (unfinished.model?.size ?? unfinished.size));
    if (resumes && unfinished.status === "running") return;
    if (shown) requireRight(document, "mayCorrect");
    if (resumes) {
      await tx
        .update(documentAnalyses)
        .set({ status: "running", problem: null, dueAt: FIRST_IN_QUEUE })
        .where(eq(documentAnalyses.id, unfinished.id));
    } else {
      if (unfinished) await tx.delete(documentAnalyses).where(eq(documentAnalyses.id, unfinished.id));
      await tx.insert(documentAnalyses).values({ documentId, task, size, dueAt: FIRST_IN_QUEUE });
    }
    await recordAudit(tx, actor, "document.analyse", { detail: { documentId, task, size } });
    await announceDocument(tx, documentId);
  });
}

/** Stops the unfinished analysis. Unless it is discarded, it keeps its results so far and can be resumed. */
export async function cancelAnalysis(
  { db }: Context,
  actor: Actor,
  { documentId, task, discard }: z.infer<typeof cancelAnalysisInput>,
): Promise<void> {
  await db.transaction(async (tx) => {
    await lockDocument(tx, actor, documentId, "mayCorrect");
    const { unfinished } = await findAnalyses(tx, documentId, task);
    if (!unfinished) return;
    const change = discard
      ? tx.delete(documentAnalyses)
      : tx.update(documentAnalyses).set({ status: "cancelled", problem: null });
    await change.where(eq(documentAnalyses.id, unfinished.id));
    await recordAudit(tx, actor, "document.cancel", { detail: { documentId, task, discard } });
    await announceDocument(tx, documentId);
  });
}
