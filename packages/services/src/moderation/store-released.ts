import type { Database } from "@teachline/db/connect";
import { batch, chunks } from "@teachline/db/query";
import { MAX_TEXT_LENGTH } from "@teachline/domain/form/form";
import { maskText, mergeSpans, type Span } from "@teachline/domain/mask-text";
import { Refusal } from "@teachline/domain/refusal";
import { sql } from "drizzle-orm";
import { z } from "zod";
import { commentWords } from "./comment-words";

const COMMENTS_PER_WRITE = 1000;

/** The parts of the student's text to hide. A moderator can add no word. */
export const masksInput = z.array(z.object({ start: z.int32().min(0), end: z.int32() })).max(MAX_TEXT_LENGTH);

/** The one way into a report: readers and keywords get the text only as these masks leave it. */
export async function storeReleased(
  tx: Database,
  comments: { id: string; text: string; masks: Span[] }[],
): Promise<void> {
  for (const some of chunks(comments, COMMENTS_PER_WRITE)) {
    const rows = some.map(({ id, text, masks }) => {
      requireWithin(text, masks);
      return { id, masks: mergeSpans(masks), shown: maskText(text, masks) };
    });
    await tx.execute(
      sql`update feedback_comments set status = 'released', masks = batch.masks, masked = nullif(shown, text),
            words = string_to_array(spaced, ' ')
          from ${batch(rows, {
            id: ["uuid", ({ id }) => id],
            masks: ["jsonb", ({ masks }) => JSON.stringify(masks)],
            shown: ["text", ({ shown }) => shown],
            spaced: ["text", ({ shown }) => commentWords(shown).join(" ")],
          })} where feedback_comments.id = batch.id`,
    );
  }
}

function requireWithin(text: string, masks: Span[]): void {
  const splitsCharacter = (at: number): boolean => (text.codePointAt(at - 1) ?? 0) > 0xffff;
  if (masks.every(({ start, end }) => start < end && end <= text.length && ![start, end].some(splitsCharacter))) return;
  throw new Refusal("invalid", {
    en: "A mask must cover whole characters of the comment, and one at least.",
    zh: "遮盖范围必须是评语中完整的字符，且不能为空。",
  });
}
