import { select } from "@teachline/db/query";
import { type Term, termOf } from "@teachline/domain/terms";
import { sql } from "drizzle-orm";
import type { z } from "zod";
import type { Actor } from "../access/actor";
import { findVisibleUnit } from "../access/visibility";
import type { Context } from "../context";
import { day } from "../inputs";
import { readSettings } from "../installation/read-settings";
import { type AudienceSize, countAudience } from "./count-audience";
import { createCampaignInput } from "./create-campaign";
import { campaignsVisibleTo } from "./find-campaign";

export const previewCampaignInput = createCampaignInput.pick({ audience: true, unitId: true }).extend({ term: day });

export type CampaignPreview = AudienceSize & {
  term: Term;
  /** The titles of that term's other campaigns for the same audience, in this unit or one above or below it. */
  overlapping: string[];
};

export async function previewCampaign(
  context: Context,
  actor: Actor,
  input: z.infer<typeof previewCampaignInput>,
): Promise<CampaignPreview> {
  const unit = await findVisibleUnit(context.db, actor, input.unitId);
  const settings = await readSettings(context);
  const term = termOf(input.term, settings.termStartMonths);
  const overlapping = await select<{ title: string }>(
    context.db,
    sql`select title from campaigns
        join units own on own.id = campaigns.unit_id join units chosen on chosen.id = ${unit.id}
        where audience = ${input.audience} and term between ${term.start} and ${term.end} and import_id is null
          and (own.id = any(chosen.path) or chosen.id = any(own.path)) and ${campaignsVisibleTo(actor)}
        order by opens_on, campaigns.id`,
  );
  const size = await countAudience(context.db, input, settings);
  return { ...size, term, overlapping: overlapping.map(({ title }) => title) };
}
