import { integers, select } from "@teachline/db/query";
import { campaigns } from "@teachline/db/schema/campaigns";
import { units } from "@teachline/db/schema/people";
import type { Day } from "@teachline/domain/calendar";
import { nearestPage, rowsOfPage } from "@teachline/domain/paging";
import { type Term, termOf } from "@teachline/domain/terms";
import { and, desc, eq, sql } from "drizzle-orm";
import { z } from "zod";
import { type Actor, requireRole } from "../access/actor";
import { unitsVisibleTo } from "../access/visibility";
import type { Context } from "../context";
import { page } from "../inputs";
import { readSettings, type Settings } from "../installation/read-settings";
import { PAGE_SIZE, type Page } from "../people/search";
import { formsVisibleTo } from "./audience";
import { COUNTS, type Counts } from "./counts";
import { type Campaign, campaignsVisibleTo } from "./find-campaign";
import { type CampaignStatus, LAST_DAY, statusOf } from "./status";

export const listCampaignsInput = z.object({ page });

export type CampaignSummary = Pick<Campaign, "id" | "title" | "audience" | "opensOn" | "repeats"> & {
  /** The day of closing, if it was closed early. */
  closesOn: Day;
  term: Term;
  status: CampaignStatus;
  /** Made from a file, and so without forms. */
  imported: boolean;
};

export type ListedCampaign = CampaignSummary & Counts & { unit: string };

/** Those not yet closed come first, and then the latest. The counts are of the actor's part of each. */
export async function listCampaigns(
  context: Context,
  actor: Actor,
  input: z.infer<typeof listCampaignsInput>,
): Promise<Page<ListedCampaign>> {
  requireRole(actor, "head", "administrator");
  const settings = await readSettings(context);
  const all = await context.db
    .select({ campaign: campaigns, lastDay: LAST_DAY, unit: units.name })
    .from(campaigns)
    .innerJoin(units, eq(units.id, campaigns.unitId))
    // The one form about a wider unit is no part of a head's.
    .where(and(campaignsVisibleTo(actor), sql`(audience <> 'students' or ${unitsVisibleTo(actor)})`))
    .orderBy(sql`closed_at is not null`, desc(LAST_DAY), desc(campaigns.id));
  const page = nearestPage(input.page, all.length, PAGE_SIZE);
  const shown = rowsOfPage(all, page, PAGE_SIZE);
  const counts = await select<Counts & { id: number }>(
    context.db,
    sql`select id, counts.* from campaigns, lateral (select ${COUNTS} from ${formsVisibleTo(actor, settings)} forms) counts
        where id = any(${integers(shown.map(({ campaign }) => campaign.id))})`,
  );
  const rows = shown.flatMap(({ campaign, lastDay, unit }) =>
    counts
      .filter(({ id }) => id === campaign.id)
      .map((own) => ({ ...summarise(campaign, lastDay, settings), ...own, unit })),
  );
  return { rows, total: all.length, page, pageSize: PAGE_SIZE };
}

export function summarise(campaign: Campaign, lastDay: Day, { today, termStartMonths }: Settings): CampaignSummary {
  const { id, title, audience, opensOn, repeats } = campaign;
  return {
    ...{ id, title, audience, opensOn, closesOn: lastDay, repeats },
    term: termOf(campaign.term, termStartMonths),
    status: statusOf(campaign, today),
    imported: campaign.importId !== null,
  };
}
