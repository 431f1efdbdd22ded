import type { Database } from "@teachline/db/connect";
import { select } from "@teachline/db/query";
import { sql } from "drizzle-orm";
import { announceRooms } from "../live/announce";

/** Refreshes the moderators' queues, and the reports that the comments belong to. */
export async function announceModeration(
  tx: Database,
  comments: { campaignId: number; teacherId: number | null }[],
): Promise<void> {
  const moderators = await select<{ id: number }>(tx, sql`select person_id as id from moderators`);
  const personIds = [...comments.flatMap(({ teacherId }) => teacherId ?? []), ...moderators.map(({ id }) => id)];
  await announceRooms(tx, [
    ...comments.map(({ campaignId }) => `campaign:${campaignId}` as const),
    ...personIds.map((id) => `person:${id}` as const),
  ]);
}
