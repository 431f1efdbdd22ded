import type { Database } from "@teachline/db/connect";
import { only, select } from "@teachline/db/query";
import type { Section } from "@teachline/domain/documents";
import { sql } from "drizzle-orm";
import type { z } from "zod";
import type { Actor } from "../access/actor";
import type { Context } from "../context";
import { type documentIdInput, findVisibleDocument } from "./find-document";

export type DocumentHeading = {
  id: number;
  title: string;
  owner: string;
  isOwn: boolean;
  shared: boolean;
  createdAt: string;
  chars: number;
  partCount: number;
  passageCount: number;
  mayCorrect: boolean;
  mayManage: boolean;
};

export async function describeDocument(
  { db }: Context,
  actor: Actor,
  { documentId }: z.infer<typeof documentIdInput>,
): Promise<DocumentHeading> {
  const { ownerId, hash: _, createdAt, ...document } = await findVisibleDocument(db, actor, documentId);
  const { name } = only(await select<{ name: string }>(db, sql`select name from people where id = ${ownerId}`));
  return { ...document, owner: name, isOwn: ownerId === actor.id, createdAt: createdAt.toISOString() };
}

export async function listSections(
  { db }: Context,
  actor: Actor,
  { documentId }: z.infer<typeof documentIdInput>,
): Promise<Section[]> {
  await findVisibleDocument(db, actor, documentId);
  return loadSections(db, documentId);
}

export async function loadSections(db: Database, documentId: number): Promise<Section[]> {
  const rows = await select<{ sections: Section[] }>(db, sql`select sections from documents where id = ${documentId}`);
  return rows[0]?.sections ?? [];
}
