import { only } from "@teachline/db/query";
import { pathwayAnalyses } from "@teachline/db/schema/pathways";
import { PATHWAY_LIMITS } from "@teachline/domain/pathways";
import { Refusal } from "@teachline/domain/refusal";
import { sql } from "drizzle-orm";
import type { Actor } from "../access/actor";
import { analysesVisibleTo } from "../access/pathways";
import { recordAudit } from "../audit/record-audit";
import type { Context } from "../context";

type NewAnalysis = Pick<
  typeof pathwayAnalyses.$inferInsert,
  "title" | "snapshot" | "settings" | "unitIds" | "result"
> & { takenAt?: Date };

/** The actor becomes its author. The operator's has none, which makes it an example for all. */
export function storeAnalysis(context: Context, actor: Actor, analysis: NewAnalysis): Promise<{ analysisId: number }> {
  const { analysesEach } = PATHWAY_LIMITS;
  return context.db.transaction(async (tx) => {
    const own = await tx.$count(pathwayAnalyses, sql`owner_id = ${actor.id} and ${analysesVisibleTo(actor)}`);
    if (own >= analysesEach) {
      throw new Refusal("conflict", {
        en: `You have ${analysesEach} analyses, which is the most that can be kept. Delete some first.`,
        zh: `您已有 ${analysesEach} 项分析，达到了上限。请先删除一些。`,
      });
    }
    const savedAt = context.now();
    const row = { ...analysis, ownerId: actor.id, savedAt, takenAt: analysis.takenAt ?? savedAt };
    const stored = only(await tx.insert(pathwayAnalyses).values(row).returning({ analysisId: pathwayAnalyses.id }));
    await recordAudit(tx, actor, "pathway.create", { detail: { ...stored, unitIds: analysis.unitIds } });
    return stored;
  });
}
