import { select } from "@teachline/db/query";
import { sql } from "drizzle-orm";
import { z } from "zod";
import type { Person } from "../access/actor";
import { moderatedBy, requireModerator } from "../access/moderation";
import { insertAudits } from "../audit/record-audit";
import type { Context } from "../context";
import { PAGE_SIZE } from "../people/search";
import { announceModeration } from "./announce-moderation";
import { hasOnlyMasks } from "./queue-parts";
import { masksInput, storeReleased } from "./store-released";
import { tellTeachers } from "./tell-teachers";

/** No more than a page, which is what a moderator has read. */
export const confirmMasksInput = z.object({
  comments: z.array(z.object({ id: z.uuid(), masks: masksInput })).max(PAGE_SIZE),
});

/** Releases comments with the masks that the moderator saw. It passes over one that is decided, or needs more than masks. */
export async function confirmMasks(
  { db }: Context,
  actor: Person,
  input: z.infer<typeof confirmMasksInput>,
): Promise<{ released: number }> {
  const moderator = await requireModerator(db, actor);
  const chosen = new Map(input.comments.map(({ id, masks }) => [id.toLowerCase(), masks]));
  return db.transaction(async (tx) => {
    const found = await select<{ id: string; text: string; campaignId: number; teacherId: number | null }>(
      tx,
      sql`select feedback_comments.id, text, campaign_id as "campaignId", teacher_id as "teacherId"
          from feedback_comments join feedback_results on feedback_results.id = result_id
          where feedback_comments.id = any(${sql.param([...chosen.keys()])}::uuid[])
            and ${hasOnlyMasks} and ${moderatedBy(moderator)}
          order by feedback_comments.id for update of feedback_comments`,
    );
    const comments = found.flatMap((comment) => {
      const masks = chosen.get(comment.id);
      return masks ? { ...comment, masks } : [];
    });
    await storeReleased(tx, comments);
    await tellTeachers(tx, comments);
    const entries = comments.map(({ id, campaignId, masks }) => ({
      actorId: actor.id,
      action: "comment.release" as const,
      detail: { campaignId, commentId: id, masked: masks.length > 0 },
    }));
    await tx.execute(insertAudits(entries));
    await announceModeration(tx, comments);
    return { released: comments.length };
  });
}
