import { select } from "@teachline/db/query";
import { ENTITY_TYPES, type Entity } from "@teachline/domain/entities";
import { Refusal } from "@teachline/domain/refusal";
import { sql } from "drizzle-orm";
import { z } from "zod";
import type { Actor } from "../../access/actor";
import { recordAudit } from "../../audit/record-audit";
import type { Context } from "../../context";
import { saveTextLabels } from "../../text-model/labels";
import { findAnalyses } from "../analysis/find-analyses";
import { announceDocument, documentIdInput, lockDocument } from "../find-document";
import { type FoundEntities, storeEntities } from "./store-entities";

const offset = z.int32().min(0);

export const correctPassageInput = documentIdInput.extend({
  position: offset,
  /** Every entity of the sentence. Null withdraws the correction, and the model's answer counts again. */
  entities: z
    .array(z.object({ start: offset, end: offset, type: z.enum(ENTITY_TYPES) }))
    .max(1000)
    .nullable(),
});

/** A correction is of a sentence's words, so it holds wherever the document repeats them, and in later analyses. */
export async function correctPassage(
  { db }: Context,
  actor: Actor,
  { documentId, position, entities }: z.infer<typeof correctPassageInput>,
): Promise<void> {
  await db.transaction(async (tx) => {
    await lockDocument(tx, actor, documentId, "mayCorrect");
    const [passage] = await select<{ text: string }>(
      tx,
      sql`select text from document_passages where document_id = ${documentId} and position = ${position}`,
    );
    if (!passage)
      throw new Refusal("not-found", { en: "The document has no such sentence.", zh: "文档中没有这个句子。" });
    const { text } = passage;
    if (entities)
      await saveTextLabels(tx, actor, [{ task: "entities", documentId, text, label: inOrder(text, entities) }]);
    else
      await tx.execute(
        sql`delete from text_labels where task = 'entities' and document_id = ${documentId} and text = ${text}`,
      );

    const { shown, unfinished } = await findAnalyses(tx, documentId, "entities");
    for (const analysis of new Set([shown, unfinished])) {
      if (!analysis) continue;
      const repeats = await select<FoundEntities>(
        tx,
        sql`select position, text, found from document_passages join document_entities on passage = position
            where document_id = ${documentId} and analysis_id = ${analysis.id} and text = ${text}`,
      );
      await storeEntities(tx, analysis, repeats);
    }
    await recordAudit(tx, actor, "document.correct", { detail: { documentId, position, withdrawn: !entities } });
    await announceDocument(tx, documentId);
  });
}

function inOrder(text: string, entities: Entity[]): Entity[] {
  const ordered = entities.toSorted((a, b) => a.start - b.start);
  for (const [index, { start, end }] of ordered.entries()) {
    const marked = text.slice(start, end);
    if (end > text.length || marked.trim() === "" || /\p{Surrogate}/u.test(marked)) {
      throw new Refusal("invalid", {
        en: "An entity must cover whole characters of its sentence.",
        zh: "实体必须由所在句子中的完整字符构成。",
      });
    }
    if (start < (ordered[index - 1]?.end ?? 0)) {
      throw new Refusal("invalid", { en: "Two entities cannot overlap.", zh: "两个实体不能重叠。" });
    }
  }
  return ordered;
}
