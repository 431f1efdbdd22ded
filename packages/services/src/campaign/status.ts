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

/**
 * Of a row of `campaigns`: its last day, which is the day of closing if it was closed early. `closes_on` keeps the plan,
 * which the next term's repeat copies.
 */
export const LAST_DAY = sql<Day>`least(campaigns.closes_on, (campaigns.closed_at at time zone (select time_zone from settings))::date)`;

/** A condition on a row of `campaigns`. */
export function openOn(today: Day): SQL {
  return sql`(campaigns.closed_at is null and ${today}::date between campaigns.opens_on and campaigns.closes_on)`;
}
