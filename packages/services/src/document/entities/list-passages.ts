import { select } from "@teachline/db/query";
import { type TaggedPassage, termKey } from "@teachline/domain/documents";
import { ENTITY_TYPES } from "@teachline/domain/entities";
import { sql } from "drizzle-orm";
import { z } from "zod";
import type { Actor } from "../../access/actor";
import type { Context } from "../../context";
import { freeText } from "../../inputs";
import { documentIdInput } from "../find-document";
import { createCounter } from "./count-occurrences";
import { findTagging } from "./find-tagging";
import { TAGGED_COLUMNS } from "./read-part";

export const listPassagesInput = documentIdInput.extend({
  /** Only the sentences that mention it. Without a type: those that hold its words, tagged or not. */
  term: z.object({ type: z.enum(ENTITY_TYPES).optional(), key: freeText(400) }).optional(),
  /** The first position to look at. */
  cursor: z.int32().min(0).default(0),
  limit: z.int().min(1).max(2000).default(20),
});

const PASSAGES_PER_SEARCH = 1000;

export type Passages = { rows: (TaggedPassage & { section: number | null })[]; next: number | null };

/** The sentences that the model has read, in order. */
export async function listPassages(
  { db }: Context,
  actor: Actor,
  { documentId, term, cursor, limit }: z.infer<typeof listPassagesInput>,
): Promise<Passages> {
  const { analysisId } = await findTagging(db, actor, documentId);
  const holdsWords = term && !term.type ? createFinder(term.key) : undefined;
  const isTagged = term?.type ? sql`${`${term.type}:${term.key}`} = any(terms)` : sql`true`;
  const size = holdsWords ? PASSAGES_PER_SEARCH : limit + 1;
  const rows: Passages["rows"] = [];
  for (let from: number | undefined = cursor; from !== undefined && rows.length <= limit; ) {
    const some: Passages["rows"] = await select(
      db,
      sql`select ${TAGGED_COLUMNS}, section from document_passages join document_entities on passage = position
          where document_id = ${documentId} and analysis_id = ${analysisId} and position >= ${from} and passage >= ${from}
            and ${isTagged} order by position limit ${size + 1}`,
    );
    rows.push(...some.slice(0, size).filter(({ text }) => holdsWords?.(text) ?? true));
    from = some[size]?.position;
  }
  return { rows: rows.slice(0, limit), next: rows[limit]?.position ?? null };
}

function createFinder(key: string): (text: string) => boolean {
  const { add, counts } = createCounter([key]);
  return (text) => {
    counts.clear();
    add(termKey(text));
    return counts.size > 0;
  };
}
