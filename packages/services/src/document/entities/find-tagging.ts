import type { Database } from "@teachline/db/connect";
import type { Actor } from "../../access/actor";
import { findAnalyses } from "../analysis/find-analyses";
import { type FoundDocument, findVisibleDocument } from "../find-document";

export type Tagging = {
  document: FoundDocument;
  /** The entity analysis that is shown. Null, which matches no row, while there is none. */
  analysisId: number | null;
  doneChars: number;
  isFinished: boolean;
};

export async function findTagging(db: Database, actor: Actor, documentId: number): Promise<Tagging> {
  const document = await findVisibleDocument(db, actor, documentId);
  const { shown } = await findAnalyses(db, documentId, "entities");
  return {
    document,
    analysisId: shown?.id ?? null,
    doneChars: shown?.doneChars ?? 0,
    isFinished: shown?.status === "finished",
  };
}
