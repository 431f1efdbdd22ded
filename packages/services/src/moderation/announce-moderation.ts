import type { Database } from "@teachline/db/connect";
import { select } from "@teachline/db/query";
import { sql } from "drizzle-orm";
import { announceRooms } from "../live/announce";

/** Refreshes the moderators' queues, and the reports that the comments belong to. */
export async function announceModeration(tx: Database, campaignId: number, teacherIds: number[]): Promise<void> {
  const moderators = await select<{ id: number }>(tx, sql`select person_id as id from moderators`);
  const personIds = [...teacherIds, ...moderators.map(({ id }) => id)];
  await announceRooms(tx, [`campaign:${campaignId}`, ...personIds.map((id) => `person:${id}` as const)]);
}
