import { only, select } from "@teachline/db/query";
import type { Day } from "@teachline/domain/calendar";
import type { Text } from "@teachline/domain/form/form";
import type { Localized } from "@teachline/domain/locale";
import { sql } from "drizzle-orm";
import type { Actor } from "../access/actor";
import { unitsVisibleTo } from "../access/visibility";
import type { Context } from "../context";
import { readSettings } from "../installation/read-settings";
import { loadInstrument } from "../instrument/load-instrument";
import { byName } from "../people/name-order";
import { formsVisibleTo } from "./audience";
import { COUNTS, type Counts, isBehind } from "./counts";
import { findVisibleCampaign, type VisibleCampaign } from "./find-campaign";
import { type CampaignSummary, summarise } from "./list-campaigns";
import { type CampaignInput, hasAnswers, mayRepeat } from "./manage-campaign";
import { planRepeat } from "./plan-repeat";

/** `received` is every answer, and `behind` the number of forms that fewer than half have answered. */
type Totals = Counts & { forms: number; behind: number; received: number };

export type UnitResponse = Totals & { id: number; name: string };

export type CampaignDetails = CampaignSummary &
  Pick<VisibleCampaign, "managed" | "openLinks" | "trustsUnverified"> & {
    unit: string;
    instrument: { title: Text; version: number };
    classes: number;
    /** Of the actor's part of the campaign, as are `units` and `results`. */
    totals: Totals;
    units: UnitResponse[];
    /** Once students' forms have closed: how many answers are in reports, and how many were withheld as too few. */
    results: { reported: number; withheld: number } | null;
    hasAnswers: boolean;
    mayRepeat: boolean;
    next: { opensOn: Day; closesOn: Day; madeOn: Day; problem: Localized | null } | null;
  };

export async function readCampaign(context: Context, actor: Actor, input: CampaignInput): Promise<CampaignDetails> {
  const { db } = context;
  const campaign = await findVisibleCampaign(db, actor, input.campaignId);
  const { id, managed, openLinks, trustsUnverified, instrumentVersion: version } = campaign;
  const settings = await readSettings(context);
  const { title } = await loadInstrument(context, { id: campaign.instrumentId, version });
  // The rollup's own row, which has no unit, comes first.
  const [totals, ...units] = await select<UnitResponse>(
    db,
    sql`select forms.unit_id as id, (select name from units where units.id = forms.unit_id) as name, ${COUNTS},
          count(*)::int as forms, count(*) filter (where ${isBehind})::int as behind,
          coalesce(sum(verified + unverified), 0)::int as received
        from campaigns, lateral ${formsVisibleTo(actor, settings)} forms where campaigns.id = ${id}
        group by rollup (forms.unit_id) order by forms.unit_id nulls first`,
  );
  const { received } = totals as Totals;
  const { reported, ...facts } = only(
    await select<{ unit: string; classes: number; reported: number }>(
      db,
      sql`select (select name from units where id = ${campaign.unitId}) as unit,
            (select count(*)::int from campaign_classes where campaign_id = ${id}) as classes,
            (select coalesce(sum(responses), 0)::int from feedback_results join units on units.id = unit_id
             where campaign_id = ${id} and ${unitsVisibleTo(actor)}) as reported`,
    ),
  );
  const hasResults = campaign.closedAt !== null && campaign.audience !== "teachers";
  return {
    ...summarise(campaign, campaign.lastDay, settings),
    ...facts,
    ...{ managed, openLinks, trustsUnverified },
    instrument: { title, version },
    totals: totals as Totals,
    units: units.sort(byName),
    results: hasResults ? { reported, withheld: Math.max(0, received - reported) } : null,
    hasAnswers: await hasAnswers(db, id),
    mayRepeat: campaign.repeats || (await mayRepeat(db, campaign)),
    next: campaign.repeats ? { ...planRepeat(campaign, settings), problem: campaign.repeatProblem } : null,
  };
}
