import type { Database } from "@teachline/db/connect";
import { select } from "@teachline/db/query";
import { sql } from "drizzle-orm";
import { moderatedBy, unmoderated } from "../access/moderation";
import { isMember } from "../people/membership";
import { remind } from "../reminder/remind";

/** Tells each moderator who has comments of this campaign to read, and the administrators if some have no moderator. */
export async function remindModerators(tx: Database, campaignId: number): Promise<void> {
  const told = await select<{ personId: number; title: string; moderates: boolean }>(
    tx,
    // Two teachers of each unit are enough to tell whether a moderator has comments about someone else.
    sql`with waiting as materialized (
          select distinct unit_id, teacher_id from feedback_results where campaign_id = ${campaignId}
          and exists (select from feedback_comments where result_id = feedback_results.id and status = 'waiting' offset 0)),
        samples as materialized (select unit_id, unnest((array_agg(teacher_id))[1:2]) as teacher_id from waiting group by 1)
        select told.*, title from campaigns, (
          select person_id as "personId", true as moderates from moderators
          where exists (select from samples feedback_results where ${moderatedBy(sql`moderators.person_id`)})
          union
          select person_id, false from grants where role = 'administrator'
          and exists (select from waiting feedback_results where ${unmoderated})
        ) told
        where campaigns.id = ${campaignId}
        and ${isMember(sql`"personId"`)}`,
  );
  await remind(
    tx,
    told.map(({ personId, title, moderates }) => ({
      personId,
      text: moderates
        ? { en: `Comments from “${title}” are waiting for you to moderate.`, zh: `“${title}”有学生评语等待您审核。` }
        : {
            en: `Some comments from “${title}” have no moderator. Appoint one so that they can be released.`,
            zh: `“${title}”的部分学生评语尚无审核人，请指定审核人以便发布。`,
          },
      path: moderates ? `/moderation?campaign=${campaignId}` : "/moderation",
      mail: true,
    })),
  );
}
