import { select } from "@teachline/db/query";
import { sql } from "drizzle-orm";
import { OPERATOR } from "../access/actor";
import type { Context } from "../context";
import { closeCampaign } from "../feedback/close-campaign";
import { readSettings } from "../installation/read-settings";
import { forEachDue } from "./for-each-due";

export async function closeDueCampaigns(context: Context): Promise<void> {
  const { today } = await readSettings(context);
  const due = await select<{ id: number }>(
    context.db,
    sql`select id from campaigns where closed_at is null and closes_on < ${today} order by id`,
  );
  await forEachDue(due, (campaignId) => closeCampaign(context, OPERATOR, { campaignId }));
}
