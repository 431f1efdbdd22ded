import type { Database } from "@teachline/db/connect";
import { integers, select } from "@teachline/db/query";
import { campaigns } from "@teachline/db/schema/campaigns";
import { Refusal } from "@teachline/domain/refusal";
import { and, eq, sql } from "drizzle-orm";
import { type Actor, OPERATOR } from "../access/actor";
import { recordAudit } from "../audit/record-audit";
import type { Context } from "../context";
import { readSettings, type Settings } from "../installation/read-settings";
import { type Reminder, remind } from "../reminder/remind";
import { formsVisibleTo, pairsOf } from "./audience";
import { isBehind } from "./counts";
import { type Campaign, findVisibleCampaign } from "./find-campaign";
import { forEachDue } from "./for-each-due";
import type { CampaignInput } from "./manage-campaign";
import { openOn, statusOf } from "./status";

const LAST_CALL_DAYS = 2;

/** `skipped` had already been reminded today. */
export type Reminded = { reminded: number; skipped: number };

/** A head reminds their own part of a wider campaign. */
export function sendReminders(context: Context, actor: Actor, input: CampaignInput): Promise<Reminded> {
  return context.db.transaction(async (tx) => {
    const campaign = await findVisibleCampaign(tx, actor, input.campaignId);
    const settings = await readSettings(context, tx);
    if (statusOf(campaign, settings.today) !== "open") {
      throw new Refusal("conflict", {
        en: "Reminders go out only while a campaign is open.",
        zh: "只有进行中的调查才能发送提醒。",
      });
    }
    return remindThoseBehind(tx, actor, campaign, settings);
  });
}

/** Reminds on the day that a campaign opens, and again shortly before its last. */
export async function sendDueReminders(context: Context): Promise<void> {
  const settings = await readSettings(context);
  const lastCall = sql`closes_on - ${LAST_CALL_DAYS}::int`;
  const isDue = sql`${openOn(settings.today)} and (auto_reminded_on is null or auto_reminded_on < opens_on
    or (auto_reminded_on < ${lastCall} and ${lastCall} <= ${settings.today}))`;
  const due = await context.db.select({ id: campaigns.id }).from(campaigns).where(isDue);
  await forEachDue(due, (id) =>
    context.db.transaction(async (tx) => {
      const [campaign] = await tx
        .update(campaigns)
        .set({ autoRemindedOn: settings.today })
        .where(and(eq(campaigns.id, id), isDue))
        .returning();
      if (campaign) await remindThoseBehind(tx, OPERATOR, campaign, settings);
    }),
  );
}

async function remindThoseBehind(
  tx: Database,
  actor: Actor,
  campaign: Campaign,
  settings: Settings,
): Promise<Reminded> {
  const behind = sql`(select teacher_id from campaigns, lateral ${formsVisibleTo(actor, settings)} forms
                      where campaigns.id = ${campaign.id} and ${isBehind})`;
  // Nobody knows which class has answered the one form about a unit, so all who teach there are told.
  const teachers =
    campaign.audience === "students"
      ? sql`(select teacher_id from ${pairsOf(campaign, settings)} pairs where exists ${behind})`
      : behind;
  const wanted = await select<{ id: number }>(
    tx,
    sql`select person_id as id from memberships where until_day is null and person_id in ${teachers}`,
  );
  const reminded = await select<{ id: number }>(
    tx,
    sql`insert into campaign_teachers (campaign_id, teacher_id, reminded_on)
        select ${campaign.id}, id, ${settings.today} from unnest(${integers(wanted.map(({ id }) => id))}) id order by id
        on conflict (campaign_id, teacher_id) do update set reminded_on = excluded.reminded_on
        where campaign_teachers.reminded_on is distinct from excluded.reminded_on and campaign_teachers.answered_on is null
        returning teacher_id as id`,
  );
  const wording = wordingFor(campaign);
  await remind(
    tx,
    reminded.map(({ id }) => ({ personId: id, mail: true, ...wording })),
  );
  await recordAudit(tx, actor, "campaign.remind", { detail: { campaignId: campaign.id, reminded: reminded.length } });
  return { reminded: reminded.length, skipped: wanted.length - reminded.length };
}

function wordingFor({ id, audience, title, closesOn }: Campaign): Pick<Reminder, "text" | "path"> {
  if (audience === "teachers") {
    return {
      path: `/self-assessment?campaign=${id}`,
      text: {
        en: `Please answer the self-assessment “${title}” by ${closesOn}.`,
        zh: `请在 ${closesOn} 当天或之前完成自评“${title}”。`,
      },
    };
  }
  return {
    path: "/feedback",
    text: {
      en: `Students can answer “${title}” until ${closesOn}, and many have yet to. Please give your classes a few minutes for it.`,
      zh: `“${title}”将于 ${closesOn} 截止，还有不少学生尚未填写。请在课上留几分钟给学生填写。`,
    },
  };
}
