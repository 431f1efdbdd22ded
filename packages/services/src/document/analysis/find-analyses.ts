import type { Database } from "@teachline/db/connect";
import { documentAnalyses } from "@teachline/db/schema/documents";
import { TEXT_TASKS, type TextTask } from "@teachline/domain/text-models";
import { and, eq } from "drizzle-orm";
import { z } from "zod";
import { documentIdInput } from "../find-document";

export const analysisInput = documentIdInput.extend({ task: z.enum(TEXT_TASKS) });

export type Analysis = typeof documentAnalyses.$inferSelect;

export type Analyses = {
  /** Whose results are read: the finished one, or until there is one the results so far. */
  shown: Analysis | null;
  /** Running, cancelled or failed. It replaces the finished one when it ends. */
  unfinished: Analysis | null;
};

export async function findAnalyses(db: Database, documentId: number, task: TextTask): Promise<Analyses> {
  const rows = await db
    .select()
    .from(documentAnalyses)
    .where(and(eq(documentAnalyses.documentId, documentId), eq(documentAnalyses.task, task)));
  const unfinished = rows.find(({ status }) => status !== "finished") ?? null;
  return { shown: rows.find(({ status }) => status === "finished") ?? unfinished, unfinished };
}
