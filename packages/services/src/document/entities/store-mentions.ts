import type { Database } from "@teachline/db/connect";
import { batch, integers, select } from "@teachline/db/query";
import type { TaggedPassage } from "@teachline/domain/documents";
import type { Entity } from "@teachline/domain/entities";
import { sql } from "drizzle-orm";

/** An index entry cannot be much longer. */
const MAX_KEY_CHARS = 200;

/** "Moodle", "moodle" and "Ｍｏｏｄｌｅ" are one term, and so are 《教育法》 and 教育法. */
export function termKey(written: string): string {
  const plain = written
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[《》“”"]|(?<=\p{Script=Han})\s+(?=\p{Script=Han})/gu, "")
    .replace(/\s+/g, " ")
    .trim();
  return [...plain].slice(0, MAX_KEY_CHARS).join("");
}

/** People's corrections of these passages, by their text. */
export async function loadCorrections(
  db: Database,
  documentId: number,
  passages: { text: string }[],
): Promise<Map<string, Entity[]>> {
  const rows = await select<{ text: string; label: Entity[] }>(
    db,
    sql`select text, label from text_labels where task = 'entities' and document_id = ${documentId}
          and text = any(${sql.param(passages.map(({ text }) => text))}::text[])`,
  );
  return new Map(rows.map(({ text, label }) => [text, label]));
}

/** For passages that have no mentions yet. The counts follow. */
export async function storeMentions(
  tx: Database,
  analysisId: number,
  passages: Pick<TaggedPassage, "position" | "text" | "entities">[],
): Promise<void> {
  const mentions = passages.flatMap(({ position, text, entities }) =>
    entities.map((entity) => ({ ...entity, position, term: text.slice(entity.start, entity.end) })),
  );
  await tx.execute(sql`
    with given as (select * from ${batch(mentions, {
      passage: ["int", (mention) => mention.position],
      start: ["int", (mention) => mention.start],
      stop: ["int", (mention) => mention.end],
      type: ["text", (mention) => mention.type],
      key: ["text", (mention) => termKey(mention.term)],
      term: ["text", (mention) => mention.term.replace(/\s+/g, " ")],
    })}),
    stored as (
      insert into document_mentions (analysis_id, passage, start, "end", type, key)
      select ${analysisId}, passage, start, stop, type, key from given)
    insert into document_terms (analysis_id, type, key, term, count)
    select ${analysisId}, type, key, (array_agg(term order by passage, start))[1], count(*) from given group by type, key
    on conflict (analysis_id, type, key) do update set count = document_terms.count + excluded.count`);
}

export async function removeMentions(tx: Database, analysisId: number, positions: number[]): Promise<void> {
  await tx.execute(sql`
    with removed as (
      delete from document_mentions where analysis_id = ${analysisId} and passage = any(${integers(positions)})
      returning type, key)
    update document_terms terms set count = terms.count - gone.count
    from (select type, key, count(*) from removed group by type, key) gone
    where analysis_id = ${analysisId} and terms.type = gone.type and terms.key = gone.key`);
  await tx.execute(sql`delete from document_terms where analysis_id = ${analysisId} and count = 0`);
}
