import { select } from "@teachline/db/query";
import type { Gap, TaggedPassage } from "@teachline/domain/documents";
import { sql } from "drizzle-orm";
import { z } from "zod";
import type { Actor } from "../../access/actor";
import type { Context } from "../../context";
import { documentIdInput } from "../find-document";
import { MAX_PART_PASSAGES } from "../lay-out";
import { findTagging } from "./find-tagging";

/** The part that holds this passage, or else the last. */
export const readPartInput = documentIdInput.extend({ position: z.int32().min(0) });

export type Part = {
  /** From 0. */
  part: number;
  /** Where the part before starts. */
  previous: number | null;
  /** `isRead` once the model has reached it. */
  passages: (TaggedPassage & { gap: Gap; isRead: boolean })[];
};

export const TAGGED_COLUMNS = sql`position, text, coalesce(corrected, found, '[]') as entities, corrected is not null as corrected`;

export async function readPart({ db }: Context, actor: Actor, input: z.infer<typeof readPartInput>): Promise<Part> {
  const { document, analysisId } = await findTagging(db, actor, input.documentId);
  const position = Math.min(input.position, document.passageCount - 1);
  const [{ part } = { part: 0 }] = await select<{ part: number }>(
    db,
    sql`select part from document_passages where document_id = ${document.id} and position = ${position}`,
  );
  const passages = await select<Part["passages"][number]>(
    db,
    sql`select ${TAGGED_COLUMNS}, gap, found is not null as "isRead"
        from document_passages left join document_entities on analysis_id = ${analysisId} and passage = position
        where document_id = ${document.id} and part = ${part}
          and position between ${position - MAX_PART_PASSAGES} and ${position + MAX_PART_PASSAGES}
        order by position`,
  );
  const [before] = await select<{ position: number }>(
    db,
    sql`select position from document_passages where document_id = ${document.id} and part = ${part - 1}
          and position >= ${position - 2 * MAX_PART_PASSAGES} order by position limit 1`,
  );
  return { part, previous: before?.position ?? null, passages };
}
