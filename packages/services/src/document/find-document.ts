import type { Database } from "@teachline/db/connect";
import { documents } from "@teachline/db/schema/documents";
import { Refusal } from "@teachline/domain/refusal";
import { and, eq, getTableColumns } from "drizzle-orm";
import { z } from "zod";
import type { Actor } from "../access/actor";
import { documentsCorrectableBy, documentsManagedBy, documentsVisibleTo } from "../access/documents";
import { id } from "../inputs";
import { announceRooms } from "../live/announce";

export const documentIdInput = z.object({ documentId: id });

/** Without its sections, which may be thousands. */
export type FoundDocument = Omit<typeof documents.$inferSelect, "sections"> & {
  mayCorrect: boolean;
  mayManage: boolean;
};

const { sections: _, ...COLUMNS } = getTableColumns(documents);

const FORBIDDEN = {
  mayCorrect: {
    en: "Only whoever added this document, a head or an administrator can do this.",
    zh: "只有文档的添加者、负责人或管理员可以进行此操作。",
  },
  mayManage: {
    en: "Only whoever added this document or an administrator can do this.",
    zh: "只有文档的添加者或管理员可以进行此操作。",
  },
};

/** Someone else's private document looks absent. */
export async function findVisibleDocument(db: Database, actor: Actor, documentId: number): Promise<FoundDocument> {
  const [document] = await db
    .select({
      ...COLUMNS,
      mayCorrect: documentsCorrectableBy(actor).mapWith(Boolean),
      mayManage: documentsManagedBy(actor).mapWith(Boolean),
    })
    .from(documents)
    .where(and(eq(documents.id, documentId), documentsVisibleTo(actor)));
  if (!document) throw new Refusal("not-found", { en: "There is no such document.", zh: "找不到这份文档。" });
  return document;
}

/** Whatever changes a document, its analyses or its corrections takes this lock first. */
export async function lockDocumentRow(tx: Database, documentId: number): Promise<void> {
  await tx.select({ id: documents.id }).from(documents).where(eq(documents.id, documentId)).for("no key update");
}

export async function lockDocument(
  tx: Database,
  actor: Actor,
  documentId: number,
  right?: keyof typeof FORBIDDEN,
): Promise<FoundDocument> {
  await lockDocumentRow(tx, documentId);
  const document = await findVisibleDocument(tx, actor, documentId);
  if (right) requireRight(document, right);
  return document;
}

export function requireRight(document: FoundDocument, right: keyof typeof FORBIDDEN): void {
  if (!document[right]) throw new Refusal("forbidden", FORBIDDEN[right]);
}

export async function announceDocument(tx: Database, documentId: number): Promise<void> {
  await announceRooms(tx, [`document:${documentId}`]);
}
