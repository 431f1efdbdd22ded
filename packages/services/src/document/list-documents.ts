import { documentAnalyses, documents } from "@teachline/db/schema/documents";
import { people } from "@teachline/db/schema/people";
import type { AnalysisStatus } from "@teachline/domain/documents";
import { nearestPage } from "@teachline/domain/paging";
import { and, desc, eq, inArray, ne, sql } from "drizzle-orm";
import { z } from "zod";
import type { Actor } from "../access/actor";
import { documentsOwnedBy, documentsVisibleTo } from "../access/documents";
import type { Context } from "../context";
import { page, searchText } from "../inputs";
import { readSettings } from "../installation/read-settings";
import { PAGE_SIZE, type Page } from "../people/search";
import type { DocumentHeading } from "./read-document";

export const listDocumentsInput = z.object({ search: searchText, page });

export type ListedDocument = Pick<
  DocumentHeading,
  "id" | "title" | "owner" | "isOwn" | "shared" | "createdAt" | "chars"
> & {
  /** An analysis that has not finished. A running one comes before a stopped one. */
  unfinished: { status: AnalysisStatus; share: number } | null;
};

/** Newest first. The search looks in titles and in the names of those who added them. */
export async function listDocuments(
  context: Context,
  actor: Actor,
  input: z.infer<typeof listDocumentsInput>,
): Promise<Page<ListedDocument>> {
  const { db } = context;
  const wanted = and(
    documentsVisibleTo(actor),
    sql`strpos(lower(documents.title || E'\n' || (select name from people where id = documents.owner_id)), lower(${input.search})) > 0`,
  );
  const total = await db.$count(documents, wanted);
  const shownPage = nearestPage(input.page, total, PAGE_SIZE);
  const { id, title, shared, createdAt, chars } = documents;
  const found = await db
    .select({
      id,
      title,
      shared,
      createdAt,
      chars,
      owner: people.name,
      isOwn: documentsOwnedBy(actor).mapWith(Boolean),
    })
    .from(documents)
    .innerJoin(people, eq(people.id, documents.ownerId))
    .where(wanted)
    .orderBy(desc(id))
    .limit(PAGE_SIZE)
    .offset((shownPage - 1) * PAGE_SIZE);
  const ids = found.map((row) => row.id);
  const isOn = (await readSettings(context)).moralIndicators ? undefined : ne(documentAnalyses.task, "indicators");
  const analyses = await db
    .select()
    .from(documentAnalyses)
    .where(and(inArray(documentAnalyses.documentId, ids), ne(documentAnalyses.status, "finished"), isOn))
    .orderBy(desc(eq(documentAnalyses.status, "running")));
  const rows = found.map((row) => {
    const analysis = analyses.find(({ documentId }) => documentId === row.id);
    const unfinished = analysis ? { status: analysis.status, share: analysis.doneChars / row.chars } : null;
    return { ...row, createdAt: row.createdAt.toISOString(), unfinished };
  });
  return { rows, total, page: shownPage, pageSize: PAGE_SIZE };
}
