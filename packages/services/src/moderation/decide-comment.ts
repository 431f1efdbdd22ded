import { only, select } from "@teachline/db/query";
import { feedbackComments } from "@teachline/db/schema/feedback";
import { maskText } from "@teachline/domain/mask-text";
import { Refusal } from "@teachline/domain/refusal";
import { eq, sql } from "drizzle-orm";
import { z } from "zod";
import type { Person } from "../access/actor";
import { moderatedBy, requireModerator } from "../access/moderation";
import { recordAudit } from "../audit/record-audit";
import type { Context } from "../context";
import { announceModeration } from "./announce-moderation";
import { currentMasks, maskColumns, type StoredMasks } from "./current-masks";
import { status } from "./list-comments";
import { masksInput, storeReleased } from "./store-released";

export const decideCommentInput = z.object({
  id: z.uuid(),
  /** The status that the moderator saw, so that they do not undo a colleague's decision unawares. */
  from: status,
  /** A comment that is taken back is withheld, where no release in bulk can reach it. */
  to: status.exclude(["waiting"]),
  /** For a release. Without it, the earlier masks stay, or else the proposed ones apply. */
  masks: masksInput.optional(),
});

type Found = StoredMasks & { campaignId: number; teacherId: number | null };

export async function decideComment(
  { db }: Context,
  actor: Person,
  { id, from, to, masks: chosen }: z.infer<typeof decideCommentInput>,
): Promise<void> {
  const moderator = await requireModerator(db, actor);
  await db.transaction(async (tx) => {
    const [comment] = await select<Found>(
      tx,
      sql`select ${maskColumns}, campaign_id as "campaignId", teacher_id as "teacherId"
          from feedback_comments join feedback_results on feedback_results.id = result_id
          left join people on people.id = teacher_id
          where feedback_comments.id = ${id} and ${moderatedBy(moderator)} for update of feedback_comments`,
    );
    if (!comment) throw new Refusal("not-found", { en: "There is no such comment.", zh: "找不到这条评语。" });
    const { text, campaignId } = comment;
    const masks = chosen ?? only(await currentMasks(tx, [comment]));
    const isSame = to === "withheld" || maskText(text, masks) === (comment.masked ?? text);
    if (comment.status === to && isSame) return;
    // Also when both released it, as the later would lift the masks that the earlier added.
    if (comment.status !== from) {
      throw new Refusal("conflict", {
        en: "Another moderator has just decided on this comment.",
        zh: "另一位审核人刚刚处理了这条评语。",
      });
    }
    if (to === "released") await storeReleased(tx, [{ id, text, masks }]);
    else await tx.update(feedbackComments).set({ status: to, words: [] }).where(eq(feedbackComments.id, id));
    await recordAudit(tx, actor, to === "released" ? "comment.release" : "comment.withhold", {
      detail: { campaignId, commentId: id, masked: to === "released" ? masks.length > 0 : comment.masked !== null },
    });
    await announceModeration(tx, [comment]);
  });
}
