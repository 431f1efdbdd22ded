import { documentTerms } from "@teachline/db/schema/documents";
import { termKey } from "@teachline/domain/documents";
import { ENTITY_TYPES, type EntityType } from "@teachline/domain/entities";
import { nearestPage } from "@teachline/domain/paging";
import { desc, sql } from "drizzle-orm";
import { z } from "zod";
import type { Actor } from "../../access/actor";
import type { Context } from "../../context";
import { page, searchText } from "../../inputs";
import { PAGE_SIZE, type Page } from "../../people/search";
import { documentIdInput } from "../find-document";
import { findTagging } from "./find-tagging";

export const listTermsInput = documentIdInput.extend({
  type: z.enum(ENTITY_TYPES).optional(),
  search: searchText,
  page,
  pageSize: z.int().min(1).max(5000).default(PAGE_SIZE),
});

export type Term = { type: EntityType; key: string; term: string; count: number };

/** The most mentioned first. `chars` is how much of the document has been read. */
export async function listTerms(
  { db }: Context,
  actor: Actor,
  input: z.infer<typeof listTermsInput>,
): Promise<Page<Term> & { chars: number }> {
  const { analysisId, doneChars } = await findTagging(db, actor, input.documentId);
  const wanted = sql`analysis_id = ${analysisId} and type = coalesce(${input.type ?? null}, type) and strpos(key, ${termKey(input.search)}) > 0`;
  const { pageSize } = input;
  const total = await db.$count(documentTerms, wanted);
  const shownPage = nearestPage(input.page, total, pageSize);
  const { type, key, term, count } = documentTerms;
  const rows = await db
    .select({ type, key, term, count })
    .from(documentTerms)
    .where(wanted)
    .orderBy(desc(count), key, type)
    .limit(pageSize)
    .offset((shownPage - 1) * pageSize);
  return { rows, total, page: shownPage, pageSize, chars: doneChars };
}
