import { batch, chunks, select } from "@teachline/db/query";
import { sql } from "drizzle-orm";
import { z } from "zod";
import type { Person } from "../access/actor";
import { moderatedBy, requireModerator } from "../access/moderation";
import { recordAudit } from "../audit/record-audit";
import type { Context } from "../context";
import { id } from "../inputs";
import { remind } from "../reminder/remind";
import { announceModeration } from "./announce-moderation";
import { commentWords } from "./comment-words";

const COMMENTS_PER_WRITE = 1000;

export const releaseUnflaggedInput = z.object({ campaignId: id });

/** Releases every comment of a campaign that waits for this moderator and has no flag, and tells the teachers. */
export async function releaseUnflagged(
  { db }: Context,
  actor: Person,
  { campaignId }: z.infer<typeof releaseUnflaggedInput>,
): Promise<{ released: number }> {
  await requireModerator(db, actor);
  return db.transaction(async (tx) => {
    // Locked in one order, so that two moderators who share units wait for each other and do not deadlock.
    const comments = await select<{ id: string; text: string; teacherId: number | null }>(
      tx,
      sql`select feedback_comments.id, text, teacher_id as "teacherId"
          from feedback_comments join feedback_results on feedback_results.id = result_id
          where campaign_id = ${campaignId} and status = 'waiting' and flags = '{}' and ${moderatedBy(actor.id)}
          order by feedback_comments.id for update of feedback_comments`,
    );
    if (comments.length === 0) return { released: 0 };
    for (const some of chunks(comments, COMMENTS_PER_WRITE)) {
      await tx.execute(
        sql`update feedback_comments set status = 'released', words = string_to_array(batch.spaced, ' ')
            from ${batch(some, { id: ["uuid", (one) => one.id], spaced: ["text", (one) => commentWords(one.text).join(" ")] })}
            where feedback_comments.id = batch.id`,
      );
    }
    const teacherIds = [...new Set(comments.flatMap(({ teacherId }) => teacherId ?? []))];
    await remind(
      tx,
      teacherIds.map((personId) => ({
        personId,
        text: { en: "Your students’ comments are ready to read.", zh: "学生给您的评语已发布，可以查看了。" },
        path: `/feedback?campaign=${campaignId}&teacher=${personId}`,
      })),
    );
    await recordAudit(tx, actor, "comment.release-unflagged", { detail: { campaignId, released: comments.length } });
    await announceModeration(tx, campaignId, teacherIds);
    return { released: comments.length };
  });
}
