import type { Database } from "@teachline/db/connect";
import { select } from "@teachline/db/query";
import type { AuditAction } from "@teachline/domain/audit/actions";
import { Refusal } from "@teachline/domain/refusal";
import { sql } from "drizzle-orm";
import { z } from "zod";
import type { Actor } from "../access/actor";
import { recordAudit } from "../audit/record-audit";
import type { Context } from "../context";
import { day, id, nameText } from "../inputs";
import { readSettings, type Settings } from "../installation/read-settings";
import { announceRooms } from "../live/announce";
import { type Added, addForms } from "./add-forms";
import { checkDates } from "./check-dates";
import { type Campaign, findVisibleCampaign } from "./find-campaign";
import { statusOf } from "./status";

export const campaignInput = z.object({ campaignId: id });
export const editCampaignInput = campaignInput.extend({ title: nameText, opensOn: day, closesOn: day });
export const repeatCampaignInput = campaignInput.extend({ repeats: z.boolean() });

export type CampaignInput = z.infer<typeof campaignInput>;

export function editCampaign(context: Context, actor: Actor, input: z.infer<typeof editCampaignInput>): Promise<void> {
  return manage(context, actor, "campaign.edit", input, async (tx, campaign, settings) => {
    refuseIfOver(campaign, settings);
    checkDates(input, settings.today);
    if (input.opensOn !== campaign.opensOn && (await hasAnswers(tx, campaign.id))) {
      throw new Refusal("conflict", {
        en: "The first day cannot change, because answers have come in.",
        zh: "已经收到答卷，不能再更改开始日期。",
      });
    }
    await tx.execute(
      sql`update campaigns set title = ${input.title}, opens_on = ${input.opensOn}, closes_on = ${input.closesOn}
          where id = ${campaign.id}`,
    );
  });
}

/** Brings in what the teaching table has gained since the campaign was made. */
export function extendCampaign(context: Context, actor: Actor, input: CampaignInput): Promise<Added> {
  return manage(context, actor, "campaign.extend", input, async (tx, campaign, settings) => {
    refuseIfOver(campaign, settings);
    return campaign.audience === "teachers" ? { classes: 0, forms: 0 } : addForms(tx, campaign, settings);
  });
}

export function setRepeating(
  context: Context,
  actor: Actor,
  input: z.infer<typeof repeatCampaignInput>,
): Promise<void> {
  return manage(context, actor, "campaign.repeat", input, async (tx, campaign) => {
    if (input.repeats && !(await mayRepeat(tx, campaign))) {
      throw new Refusal("conflict", {
        en: "Only the latest campaign of a series can repeat, and none that came from a file.",
        zh: "只有同一系列中最近的一项调查可以重复，由文件导入的调查不能重复。",
      });
    }
    await tx.execute(
      sql`update campaigns set repeats = ${input.repeats}, repeat_problem = null where id = ${campaign.id}`,
    );
  });
}

export function deleteCampaign(context: Context, actor: Actor, input: CampaignInput): Promise<void> {
  return manage(context, actor, "campaign.delete", input, async (tx, campaign) => {
    if (await hasAnswers(tx, campaign.id)) {
      throw new Refusal("conflict", {
        en: "This campaign has answers, so it cannot be deleted.",
        zh: "这项调查已有答卷，不能删除。",
      });
    }
    await tx.execute(sql`delete from campaigns where id = ${campaign.id}`);
  });
}

export async function findManagedCampaign(db: Database, actor: Actor, campaignId: number): Promise<Campaign> {
  const campaign = await findVisibleCampaign(db, actor, campaignId);
  if (campaign.managed) return campaign;
  throw new Refusal("forbidden", {
    en: "This campaign reaches beyond your units, so only an administrator or the head of its unit can do this.",
    zh: "这项调查的范围超出您负责的单位，只有管理员或该单位的负责人可以进行此操作。",
  });
}

export async function hasAnswers(db: Database, campaignId: number): Promise<boolean> {
  const found = await select(
    db,
    sql`select from campaigns where id = ${campaignId} and (import_id is not null
          or exists (select from student_forms where campaign_id = campaigns.id and verified + unverified > 0)
          or exists (select from campaign_teachers where campaign_id = campaigns.id and answered_on is not null))`,
  );
  return found.length > 0;
}

/** A series is the campaigns that share a title, an instrument, an audience and a unit. */
export async function mayRepeat(db: Database, campaign: Campaign): Promise<boolean> {
  const { title, instrumentId, audience, unitId, term, importId } = campaign;
  const later = await select(
    db,
    sql`select from campaigns where (title, instrument_id, audience, unit_id) = (${title}, ${instrumentId}, ${audience}, ${unitId})
          and term > ${term}`,
  );
  return importId === null && later.length === 0;
}

/** Holds the campaign's row, as closing does, so that no answer arrives between a check and its change. */
function manage<Result>(
  context: Context,
  actor: Actor,
  action: AuditAction,
  input: CampaignInput,
  change: (tx: Database, campaign: Campaign, settings: Settings) => Promise<Result>,
): Promise<Result> {
  return context.db.transaction(async (tx) => {
    await findManagedCampaign(tx, actor, input.campaignId);
    await tx.execute(sql`select from campaigns where id = ${input.campaignId} for update`);
    // Read again: it may have been closed or deleted during the wait for the lock.
    const campaign = await findManagedCampaign(tx, actor, input.campaignId);
    const result = await change(tx, campaign, await readSettings(context, tx));
    await recordAudit(tx, actor, action, { detail: { title: campaign.title, ...input } });
    await announceRooms(tx, [`campaign:${campaign.id}`]);
    return result;
  });
}

function refuseIfOver(campaign: Campaign, { today }: Pick<Settings, "today">): void {
  if (["scheduled", "open"].includes(statusOf(campaign, today))) return;
  throw new Refusal("conflict", {
    en: "This campaign has closed, and a closed campaign never changes.",
    zh: "这项调查已经结束，结束后不能再更改。",
  });
}
