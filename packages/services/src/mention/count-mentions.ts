import type { Database } from "@teachline/db/connect";
import { only, select } from "@teachline/db/query";
import type { MentionCounts } from "@teachline/domain/mentions";
import { type SQL, sql } from "drizzle-orm";
import { awaitsTagger, isGivenUp } from "../text-model/text-failures";

/**
 * `texts` selects `id`, `tagged_by`, `tag_failures`, `mentions` and `masks`. A mention that a mask touches is left out.
 * Each name counts once for each text that has it, or with "times" whenever it occurs.
 */
export async function countMentions(db: Database, texts: SQL, counted: "texts" | "times"): Promise<MentionCounts> {
  return only(
    await select<MentionCounts>(
      db,
      sql`with texts as not materialized (${texts}),
          readings as (select tagged_by, tag_failures, count(*) from texts group by 1, 2),
          counts as (
            select type, mode() within group (order by name collate "C") as name,
              ${counted === "texts" ? sql`count(distinct id)` : sql`count(*)`} as count
            from texts, jsonb_to_recordset(mentions) mention(type text, name text, key text, start int, "end" int)
            where mentions <> '[]' and not exists (select from jsonb_to_recordset(masks) mask(start int, "end" int)
              where mask.start < mention."end" and mention.start < mask."end")
            group by type, key)
          select to_json(array(select to_json(counts) from counts order by count desc, name collate "C", type)) as rows,
            to_json(array(select distinct tagged_by from readings where tagged_by is not null order by 1)) as models,
            (select coalesce(sum(count), 0)::int from readings where ${awaitsTagger}) as unread,
            (select coalesce(sum(count), 0)::int from readings where ${isGivenUp}) as failed`,
    ),
  );
}
