import type { Database } from "@teachline/db/connect";
import { select } from "@teachline/db/query";
import { sql } from "drizzle-orm";
import { moderatorsOfResult } from "../access/moderation";
import { isMember } from "../people/membership";
import { remind } from "../reminder/remind";

/** Tells each moderator who has comments of this campaign to read, and the administrators if some have no moderator. */
export async function remindModerators(tx: Database, campaignId: number): Promise<void> {
  const told = await select<{ personId: number; title: string; moderates: boolean }>(
    tx,
    sql`with found as materialized (
          select distinct person_id from (
            select unit_id, teacher_id from feedback_results where campaign_id = ${campaignId}
            and exists (select from feedback_comments where result_id = feedback_results.id and status = 'waiting' offset 0)
          ) feedback_results left join lateral ${moderatorsOfResult} moderator on true)
        select told.*, title from campaigns, (
          select person_id as "personId", true as moderates from found where person_id is not null
          union
          select person_id, false from grants where role = 'administrator' and exists (select from found where person_id is null)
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
