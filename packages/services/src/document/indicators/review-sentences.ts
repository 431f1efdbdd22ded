import { integers, select } from "@teachline/db/query";
import { documentPassages } from "@teachline/db/schema/documents";
import { textLabels } from "@teachline/db/schema/text-models";
import { Refusal } from "@teachline/domain/refusal";
import { and, eq, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import type { Actor } from "../../access/actor";
import { recordAudit } from "../../audit/record-audit";
import type { Context } from "../../context";
import { requireIndicatorsOn } from "../../text-model/indicators-switch";
import { saveTextLabels } from "../../text-model/labels";
import { announceDocument, documentIdInput, lockDocument } from "../find-document";
import { loadSentences, type Sentence } from "./list-sentences";
import { findResults, indicatorCode, passagePosition } from "./results";

const QUEUE_PAGE_SIZE = 50;
const queueCursor = z.object({ confidence: z.number().min(0).max(1), position: passagePosition });

export const reviewQueueInput = documentIdInput.extend({
  /** Only sentences for which the model gave this label, or had it as a runner-up. */
  indicator: indicatorCode.optional(),
  /** The last sentence already fetched. Unlike a page number, it holds while reviewed sentences leave the queue. */
  cursor: queueCursor.nullish(),
});

/** With its neighbours under the same heading, since a line of notes may mean little alone. */
export type QueuedSentence = Sentence & { before: string | null; after: string | null };

/** Sentences that nobody has reviewed, least certain first. One that recurs word for word comes once. */
export async function readReviewQueue(
  context: Context,
  actor: Actor,
  { documentId, indicator, cursor }: z.infer<typeof reviewQueueInput>,
): Promise<{ sentences: QueuedSentence[]; next: z.infer<typeof queueCursor> | null }> {
  const results = await findResults(context, actor, documentId);
  const concerns = indicator
    ? sql`(label = ${indicator} or detail -> 'runnersUp' @> ${JSON.stringify([{ label: indicator }])}::jsonb)`
    : sql`true`;
  const after = cursor
    ? sql`(confidence, position) > (${cursor.confidence.toFixed(9)}::real, ${cursor.position})`
    : sql`true`;
  const sentences = await loadSentences(
    context.db,
    documentId,
    sql`select * from (
        select distinct on (text collate "C") * from ${results.sentences}
        where standing in ('sure', 'uncertain') and ${concerns} order by text collate "C", position
      ) waiting where ${after} order by confidence, position limit ${QUEUE_PAGE_SIZE}`,
  );
  const neighbour = (step: number): SQL => sql`(select text from document_passages
    where document_id = p.document_id and position = p.position + ${step} and section is not distinct from p.section)`;
  const around = await select<Pick<QueuedSentence, "position" | "before" | "after">>(
    context.db,
    sql`select position, ${neighbour(-1)} as before, ${neighbour(1)} as after from document_passages p
      where document_id = ${documentId} and position = any(${integers(sentences.map(({ position }) => position))})`,
  );
  const queued = sentences.map((sentence) => ({
    before: null,
    after: null,
    ...around.find(({ position }) => position === sentence.position),
    ...sentence,
  }));
  const last = sentences[QUEUE_PAGE_SIZE - 1];
  return { sentences: queued, next: last ? { confidence: last.model.confidence, position: last.position } : null };
}

export const labelSentenceInput = documentIdInput.extend({
  position: passagePosition,
  /** "model" withdraws the review, so that the model's label stands again. */
  label: z.union([indicatorCode, z.enum(["none", "model"])]),
});

/** The label goes with the sentence's text, so it holds wherever the document repeats it, and through any later analysis. */
export async function labelSentence(
  context: Context,
  actor: Actor,
  { documentId, position, label }: z.infer<typeof labelSentenceInput>,
): Promise<void> {
  await requireIndicatorsOn(context);
  await context.db.transaction(async (tx) => {
    await lockDocument(tx, actor, documentId, "mayCorrect");
    const [passage] = await tx
      .select({ text: documentPassages.text })
      .from(documentPassages)
      .where(and(eq(documentPassages.documentId, documentId), eq(documentPassages.position, position)));
    if (!passage)
      throw new Refusal("not-found", { en: "The document has no such sentence.", zh: "文档中没有这个句子。" });
    const { text } = passage;
    if (label === "model") {
      await tx
        .delete(textLabels)
        .where(
          and(eq(textLabels.task, "indicators"), eq(textLabels.documentId, documentId), eq(textLabels.text, text)),
        );
    } else {
      await saveTextLabels(tx, actor, [
        { task: "indicators", documentId, text, label: label === "none" ? null : label },
      ]);
    }
    // Without the label: no record about a person holds an indicator.
    await recordAudit(tx, actor, "document.review", { detail: { documentId, position } });
    await announceDocument(tx, documentId);
  });
}
