import type { Database } from "@teachline/db/connect";
import { campaigns } from "@teachline/db/schema/campaigns";
import { units } from "@teachline/db/schema/people";
import type { Day } from "@teachline/domain/calendar";
import { Refusal } from "@teachline/domain/refusal";
import { and, eq, type SQL, sql } from "drizzle-orm";
import { type Actor, requireRole } from "../access/actor";
import { unitsVisibleTo } from "../access/visibility";
import { LAST_DAY } from "./status";

export type Campaign = typeof campaigns.$inferSelect;

/** `managed`: the actor follows its whole unit, and so may change or close it. */
export type VisibleCampaign = Campaign & { managed: boolean; lastDay: Day };

/** A condition on a row of `campaigns`: its unit is one that the actor follows, or lies above one. */
export function campaignsVisibleTo(actor: Actor): SQL {
  return sql`exists (select from units where campaigns.unit_id = any(units.path) and ${unitsVisibleTo(actor)})`;
}

/** A head sees a wider campaign too, but only the forms of their own part of the tree. */
export async function findVisibleCampaign(db: Database, actor: Actor, campaignId: number): Promise<VisibleCampaign> {
  requireRole(actor, "head", "administrator");
  const [found] = await db
    .select({ campaign: campaigns, lastDay: LAST_DAY, managed: unitsVisibleTo(actor).mapWith(Boolean) })
    .from(campaigns)
    .innerJoin(units, eq(units.id, campaigns.unitId))
    .where(and(eq(campaigns.id, campaignId), campaignsVisibleTo(actor)));
  if (!found) throw noSuchCampaign();
  return { ...found.campaign, lastDay: found.lastDay, managed: found.managed };
}

export function noSuchCampaign(): Refusal {
  return new Refusal("not-found", { en: "There is no such campaign.", zh: "找不到这项调查。" });
}
