import { select } from "@teachline/db/query";
import { sql } from "drizzle-orm";
import { z } from "zod";
import type { Person } from "../access/actor";
import { moderatedBy, requireModerator } from "../access/moderation";
import { recordAudit } from "../audit/record-audit";
import type { Context } from "../context";
import { id } from "../inputs";
import { announceModeration } from "./announce-moderation";
import { isClear } from "./queue-parts";
import { storeReleased } from "./store-released";
import { tellTeachers } from "./tell-teachers";

export const releaseUnflaggedInput = z.object({ campaignId: id });

/** Releases a campaign's comments that wait for this moderator, are checked and have no flag. Tells the teachers. */
export async function releaseUnflagged(
  { db }: Context,
  actor: Person,
  { campaignId }: z.infer<typeof releaseUnflaggedInput>,
): Promise<{ released: number }> {
  const moderator = await requireModerator(db, actor);
  return db.transaction(async (tx) => {
    // Locked in one order, so that two moderators who share units wait for each other and do not deadlock.
    const comments = await select<{ id: string; text: string; campaignId: number; teacherId: number | null }>(
      tx,
      sql`select feedback_comments.id, text, campaign_id as "campaignId", teacher_id as "teacherId"
          from feedback_comments join feedback_results on feedback_results.id = result_id
          where campaign_id = ${campaignId} and ${isClear} and ${moderatedBy(moderator)}
          order by feedback_comments.id for update of feedback_comments`,
    );
    if (comments.length === 0) return { released: 0 };
    await storeReleased(
      tx,
      comments.map((comment) => ({ ...comment, masks: [] })),
    );
    await tellTeachers(tx, comments);
    await recordAudit(tx, actor, "comment.release-unflagged", { detail: { campaignId, released: comments.length } });
    await announceModeration(tx, comments);
    return { released: comments.length };
  });
}
