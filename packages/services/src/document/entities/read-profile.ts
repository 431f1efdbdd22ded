import { select } from "@teachline/db/query";
import { ENTITY_TYPES, type EntityType } from "@teachline/domain/entities";
import { sql } from "drizzle-orm";
import type { z } from "zod";
import type { Actor } from "../../access/actor";
import type { Context } from "../../context";
import type { documentIdInput } from "../find-document";
import { findTagging } from "./find-tagging";
import type { Term } from "./list-terms";

const TOP_TERMS = 8;

export type TypeProfile = { mentions: number; terms: number; top: Term[] };

export type Profile = {
  /** How much of the document has been read. */
  chars: number;
  types: Record<EntityType, TypeProfile>;
  correctedSentences: number;
};

export async function readProfile(
  { db }: Context,
  actor: Actor,
  { documentId }: z.infer<typeof documentIdInput>,
): Promise<Profile> {
  const { analysisId, doneChars } = await findTagging(db, actor, documentId);
  const rows = await select<TypeProfile & { type: EntityType }>(
    db,
    sql`select type, sum(count)::int as mentions, count(*)::int as terms,
          json_agg(json_build_object('type', type, 'key', key, 'term', term, 'count', count) order by place)
            filter (where place <= ${TOP_TERMS}) as top
        from (select *, row_number() over (partition by type order by count desc, key) as place
              from document_terms where analysis_id = ${analysisId}) ranked
        group by type`,
  );
  const found = new Map(rows.map(({ type, ...profile }) => [type, profile]));
  const types = ENTITY_TYPES.map((type) => [type, found.get(type) ?? { mentions: 0, terms: 0, top: [] }]);
  return {
    chars: doneChars,
    types: Object.fromEntries(types),
    correctedSentences: await db.$count(sql`text_labels`, sql`task = 'entities' and document_id = ${documentId}`),
  };
}
