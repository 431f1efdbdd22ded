import { select } from "@teachline/db/query";
import { feedbackComments } from "@teachline/db/schema/feedback";
import { MAX_TEXT_LENGTH } from "@teachline/domain/form/form";
import { maskText } from "@teachline/domain/mask-text";
import { Refusal } from "@teachline/domain/refusal";
import { eq, sql } from "drizzle-orm";
import { z } from "zod";
import type { Person } from "../access/actor";
import { moderatedBy, requireModerator } from "../access/moderation";
import { recordAudit } from "../audit/record-audit";
import type { Context } from "../context";
import { freeText } from "../inputs";
import { announceModeration } from "./announce-moderation";
import { commentWords } from "./comment-words";
import { status } from "./list-comments";

export const decideCommentInput = z.object({
  id: z.uuid(),
  /** The status that the moderator saw, so that they do not undo a colleague's decision unawares. */
  from: status,
  /** A comment that is taken back is withheld, where no release in bulk can reach it. */
  to: status.exclude(["waiting"]),
  /** The parts of the student's text to hide. Without it, an earlier mask stays. A moderator can add no word. */
  mask: z.array(freeText(MAX_TEXT_LENGTH).min(1)).max(50).optional(),
});

type Found = { status: string; text: string; masked: string | null; campaignId: number; teacherId: number | null };

export async function decideComment(
  { db }: Context,
  actor: Person,
  { id, from, to, mask }: z.infer<typeof decideCommentInput>,
): Promise<void> {
  await requireModerator(db, actor);
  await db.transaction(async (tx) => {
    const [comment] = await select<Found>(
      tx,
      sql`select status, text, masked, campaign_id as "campaignId", teacher_id as "teacherId"
          from feedback_comments join feedback_results on feedback_results.id = result_id
          where feedback_comments.id = ${id} and ${moderatedBy(actor.id)} for update of feedback_comments`,
    );
    if (!comment) throw new Refusal("not-found", { en: "There is no such comment.", zh: "找不到这条评语。" });
    if (comment.status !== from && comment.status !== to) {
      throw new Refusal("conflict", {
        en: "Another moderator has just decided on this comment.",
        zh: "另一位审核人刚刚处理了这条评语。",
      });
    }
    const missing = mask?.find((part) => !comment.text.includes(part));
    if (missing !== undefined) {
      throw new Refusal("invalid", {
        en: `The comment does not contain “${missing}”.`,
        zh: `这条评语中没有“${missing}”。`,
      });
    }
    const shown = mask ? maskText(comment.text, mask) : (comment.masked ?? comment.text);
    const masked = shown === comment.text ? null : shown;
    if (comment.status === to && masked === comment.masked) return;
    const words = to === "released" ? commentWords(shown) : [];
    await tx.update(feedbackComments).set({ status: to, masked, words }).where(eq(feedbackComments.id, id));
    await recordAudit(tx, actor, to === "released" ? "comment.release" : "comment.withhold", {
      detail: { campaignId: comment.campaignId, commentId: id, masked: masked !== null },
    });
    await announceModeration(tx, comment.campaignId, comment.teacherId === null ? [] : [comment.teacherId]);
  });
}
