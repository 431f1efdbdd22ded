import { campaignClasses } from "@teachline/db/schema/campaigns";
import { eq } from "drizzle-orm";
import type { Actor } from "../access/actor";
import type { Context } from "../context";
import { byName } from "../people/name-order";
import { type CampaignInput, findManagedCampaign } from "./manage-campaign";

export type AskedClass = { id: number; name: string; size: number };

/** The classes whose codes can be printed. */
export async function listClasses({ db }: Context, actor: Actor, input: CampaignInput): Promise<AskedClass[]> {
  const campaign = await findManagedCampaign(db, actor, input.campaignId);
  const { id, name, size, campaignId } = campaignClasses;
  const classes = await db.select({ id, name, size }).from(campaignClasses).where(eq(campaignId, campaign.id));
  return classes.sort(byName);
}
