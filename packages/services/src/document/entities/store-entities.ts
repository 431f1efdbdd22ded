import type { Database } from "@teachline/db/connect";
import { batch, chunks, select } from "@teachline/db/query";
import { documentEntities } from "@teachline/db/schema/documents";
import { termKey } from "@teachline/domain/documents";
import type { Entity } from "@teachline/domain/entities";
import { sql } from "drizzle-orm";
import type { Analysis } from "../analysis/find-analyses";

/** An index entry cannot be much longer. */
const MAX_KEY_CHARS = 200;

export type FoundEntities = { position: number; text: string; found: Entity[] };

/** Stores or replaces the model's answers, with the document's corrections laid over them, and moves the counts. */
export async function storeEntities(tx: Database, analysis: Analysis, passages: FoundEntities[]): Promise<void> {
  for (const some of chunks(passages, 1000)) await storeSome(tx, analysis, some);
  await tx.execute(sql`delete from document_terms where analysis_id = ${analysis.id} and count = 0`);
}

async function storeSome(tx: Database, { id, documentId }: Analysis, passages: FoundEntities[]): Promise<void> {
  const labels = await select<{ text: string; label: Entity[] }>(
    tx,
    sql`select text, label from text_labels where task = 'entities' and document_id = ${documentId}
          and text = any(${sql.param(passages.map(({ text }) => text))}::text[])`,
  );
  const corrections = new Map(labels.map(({ text, label }) => [text, label]));
  const rows = passages.map(({ position, text, found }) => {
    const corrected = corrections.get(text) ?? null;
    const mentions = (corrected ?? found).map(({ start, end, type }) => {
      const term = text.slice(start, end);
      return { type, term, key: [...termKey(term)].slice(0, MAX_KEY_CHARS).join("") };
    });
    return { analysisId: id, passage: position, found, corrected, mentions };
  });

  await tx.execute(sql`
    with removed as (
      delete from document_entities
      where analysis_id = ${id} and passage = any(${sql.param(rows.map((row) => row.passage))}::int[]) returning terms)
    update document_terms set count = document_terms.count - gone.count
    from (select name, count(*) from removed, unnest(terms) name group by name) gone
    where analysis_id = ${id} and type = split_part(name, ':', 1) and key = substr(name, strpos(name, ':') + 1)`);
  await tx
    .insert(documentEntities)
    .values(rows.map(({ mentions, ...row }) => ({ ...row, terms: mentions.map(({ type, key }) => `${type}:${key}`) })));
  const mentions = rows.flatMap((row) => row.mentions);
  await tx.execute(sql`
    insert into document_terms (analysis_id, type, key, term, count)
    select ${id}, type, key, (array_agg(term))[1], count(*) from ${batch(mentions, {
      type: ["text", (mention) => mention.type],
      key: ["text", (mention) => mention.key],
      term: ["text", (mention) => mention.term],
    })} group by type, key
    on conflict (analysis_id, type, key) do update set count = document_terms.count + excluded.count`);
}
