import type { Day } from "@teachline/domain/calendar";
import { type SQL, sql } from "drizzle-orm";
import type { Campaign } from "./find-campaign";

/** `closing`: its last day has passed, so it takes no answers, but its results are not made yet. */
export type CampaignStatus = "scheduled" | "open" | "closing" | "closed";

export function statusOf(campaign: Pick<Campaign, "opensOn" | "closesOn" | "closedAt">, today: Day): CampaignStatus {
  if (campaign.closedAt) return "closed";
  if (campaign.closesOn < today) return "closing";
  return campaign.opensOn > today ? "scheduled" : "open";
}

/** A condition on a row of `campaigns`. */
export function openOn(today: Day): SQL {
  return sql`(campaigns.closed_at is null and ${today}::date between campaigns.opens_on and campaigns.closes_on)`;
}
