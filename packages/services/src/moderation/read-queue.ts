import { select } from "@teachline/db/query";
import type { Day } from "@teachline/domain/calendar";
import { sql } from "drizzle-orm";
import type { Person } from "../access/actor";
import { moderatedBy, requireModerator } from "../access/moderation";
import type { Context } from "../context";
import { awaitsTagger } from "../text-model/text-failures";
import { hasOnlyMasks, isClear } from "./queue-parts";

/** A comment that waits is `unchecked` until the tagger has read it or given up, then `flagged` or `unflagged`. `masks` are among the flagged. */
export type QueuedCampaign = { id: number; title: string; term: Day } & Record<
  "unchecked" | "flagged" | "masks" | "unflagged" | "released" | "withheld",
  number
>;

/** The campaigns that have comments for this moderator, the latest first. */
export async function readQueue({ db }: Context, actor: Person): Promise<QueuedCampaign[]> {
  const moderator = await requireModerator(db, actor);
  return select<QueuedCampaign>(
    db,
    sql`select campaigns.id, title, term,
          count(*) filter (where status = 'waiting' and ${awaitsTagger})::int as unchecked,
          count(*) filter (where status = 'waiting' and not ${awaitsTagger} and not ${isClear})::int as flagged,
          count(*) filter (where ${hasOnlyMasks})::int as masks,
          count(*) filter (where ${isClear})::int as unflagged,
          count(*) filter (where status = 'released')::int as released,
          count(*) filter (where status = 'withheld')::int as withheld
        from feedback_comments join feedback_results on feedback_results.id = result_id
        join campaigns on campaigns.id = campaign_id
        where ${moderatedBy(moderator)} group by campaigns.id order by closes_on desc, campaigns.id desc`,
  );
}
