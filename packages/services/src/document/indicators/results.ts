import type { Database } from "@teachline/db/connect";
import { select } from "@teachline/db/query";
import { MIN_CONFIDENCE } from "@teachline/domain/indicator-coverage";
import { INDICATORS, type Indicator } from "@teachline/domain/indicators";
import { Refusal } from "@teachline/domain/refusal";
import { type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import type { Actor } from "../../access/actor";
import type { Context } from "../../context";
import { requireIndicatorsOn } from "../../text-model/indicators-switch";
import { type Analysis, findAnalyses } from "../analysis/find-analyses";
import { type FoundDocument, findVisibleDocument } from "../find-document";

export const indicatorCode = z.enum(INDICATORS);
export const passagePosition = z.int32().min(0);

export type Results = {
  document: FoundDocument;
  analysis: Analysis;
  /** A table of the sentences analysed so far, in which a person's label takes the place of the model's. */
  sentences: SQL;
};

/** A condition on `Results.sentences`. */
export const COUNTS = sql`(label is not null and standing in ('reviewed', 'sure'))`;

export async function findResults(context: Context, actor: Actor, documentId: number): Promise<Results> {
  const document = await findVisibleDocument(context.db, actor, documentId);
  await requireIndicatorsOn(context);
  const { shown: analysis } = await findAnalyses(context.db, documentId, "indicators");
  if (!analysis) {
    throw new Refusal("conflict", {
      en: `“${document.title}” has not been analysed for moral indicators yet.`,
      zh: `《${document.title}》尚未进行德育指标分析。`,
    });
  }
  return { document, analysis, sentences: sentencesOf(analysis) };
}

/** A new book's rows are not yet in the planner's statistics, so a plain join may be planned as every row against every row. */
function sentencesOf({ id, documentId }: Analysis): SQL {
  return sql`(
    select said.passage as position, p.section, p.text, said.label as model_label, said.confidence, said.detail,
      case when review.id is null then said.label else review.label #>> '{}' end as label,
      case when review.id is not null then 'reviewed'
        when said.detail ->> 'skipped' is not null then 'unread'
        when said.confidence >= ${MIN_CONFIDENCE} then 'sure'
        else 'uncertain' end as standing
    from document_indicators said
    cross join lateral (
      select * from document_passages where document_id = ${documentId} and position = said.passage limit 1
    ) p
    left join lateral (
      select id, label from text_labels
      where task = 'indicators' and document_id = ${documentId} and set_name is null and text_hash = md5(p.text) limit 1
    ) review on true
    where said.analysis_id = ${id}
  ) sentences`;
}

export type Counted = { position: number; text: string; label: Indicator };

export function loadCounted(db: Database, { sentences }: Results): Promise<Counted[]> {
  return select<Counted>(db, sql`select position, text, label from ${sentences} where ${COUNTS}`);
}

export async function loadTexts(db: Database, documentId: number): Promise<string[]> {
  const rows = await select<{ text: string }>(
    db,
    sql`select text from document_passages where document_id = ${documentId} order by position`,
  );
  return rows.map(({ text }) => text);
}

/** The counted sentences that another document does not have word for word. */
export async function countedAbsentFrom(db: Database, results: Results, otherId: number): Promise<Counted[]> {
  const others = new Set(await loadTexts(db, otherId));
  return (await loadCounted(db, results)).filter(({ text }) => !others.has(text));
}
