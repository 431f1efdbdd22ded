import type { Database } from "@teachline/db/connect";
import { only } from "@teachline/db/query";
import { audience, campaigns } from "@teachline/db/schema/campaigns";
import { instruments } from "@teachline/db/schema/instruments";
import type { Day } from "@teachline/domain/calendar";
import { Refusal } from "@teachline/domain/refusal";
import { termOf } from "@teachline/domain/terms";
import { and, eq } from "drizzle-orm";
import { z } from "zod";
import type { Actor } from "../access/actor";
import { findVisibleUnit } from "../access/visibility";
import { recordAudit } from "../audit/record-audit";
import type { Context } from "../context";
import { day, id, nameText } from "../inputs";
import { readSettings } from "../installation/read-settings";
import { instrumentRef, loadInstrument } from "../instrument/load-instrument";
import { addForms } from "./add-forms";
import { KIND_FOR } from "./audience";
import { checkDates } from "./check-dates";
import { countAudience } from "./count-audience";

export const createCampaignInput = z.object({
  title: nameText,
  instrument: instrumentRef,
  audience: z.enum(audience.enumValues),
  unitId: id,
  opensOn: day,
  closesOn: day,
  /** Any day of the term that it is about; by default `opensOn`. */
  term: day.optional(),
  /** By default only when there is no class to give codes to. */
  openLinks: z.boolean().optional(),
  trustsUnverified: z.boolean().optional(),
  repeats: z.boolean().optional(),
});

export type CampaignPlan = z.infer<typeof createCampaignInput>;

export async function createCampaign(context: Context, actor: Actor, input: CampaignPlan): Promise<{ id: number }> {
  await findVisibleUnit(context.db, actor, input.unitId);
  return context.db.transaction((tx) => insertCampaign(context, tx, actor, input));
}

/** The caller has checked permission. Whatever it refuses, it refuses before it writes. */
export async function insertCampaign(
  context: Context,
  tx: Database,
  author: { id: number | null },
  plan: CampaignPlan,
): Promise<{ id: number }> {
  const settings = await readSettings(context, tx);
  checkDates(plan, settings.today);
  await checkInstrument(context, tx, plan);
  const term = termOf(plan.term ?? plan.opensOn, settings.termStartMonths).start;
  const forStudents = plan.audience !== "teachers";
  const size = await countAudience(tx, { ...plan, term }, settings);
  const openLinks = forStudents && (plan.openLinks ?? size.classes === 0);
  if (!forStudents && size.teachers === 0) {
    throw new Refusal("invalid", { en: "There is no teacher in this unit to ask.", zh: "该单位没有可以邀请的教师。" });
  }
  if (forStudents && size.classes === 0 && !(plan.audience === "students" && openLinks)) throw noTeachingTable(term);

  const { title, unitId, opensOn, closesOn, repeats, instrument } = plan;
  const campaign = only(
    await tx
      .insert(campaigns)
      .values({
        ...{ title, unitId, term, opensOn, closesOn, repeats, openLinks },
        audience: plan.audience,
        instrumentId: instrument.id,
        instrumentVersion: instrument.version,
        trustsUnverified: openLinks && plan.trustsUnverified === true,
        authorId: author.id,
      })
      .returning(),
  );
  if (forStudents) await addForms(tx, campaign, settings);
  await recordAudit(tx, author, "campaign.create", { detail: { campaignId: campaign.id, title } });
  return { id: campaign.id };
}

export function noTeachingTable(termStart: Day): Refusal {
  return new Refusal("invalid", {
    en: `No teacher of this unit has a class in the term that begins on ${termStart}. An administrator can import that term's teaching table on the Data page.`,
    zh: `在 ${termStart} 开始的学期中，该单位的教师没有任课记录。请管理员在“数据”页导入该学期的任课表。`,
  });
}

async function checkInstrument(context: Context, tx: Database, plan: CampaignPlan): Promise<void> {
  const { id, version, kind } = await loadInstrument(context, plan.instrument, { tx });
  if (kind !== KIND_FOR[plan.audience]) {
    throw new Refusal(
      "invalid",
      plan.audience === "teachers"
        ? { en: "A campaign for teachers needs a self-assessment form.", zh: "面向教师的调查须使用自评量表。" }
        : { en: "A campaign for students needs a student feedback form.", zh: "面向学生的调查须使用评教量表。" },
    );
  }
  const retired = and(eq(instruments.id, id), eq(instruments.version, version), eq(instruments.retired, true));
  if (await tx.$count(instruments, retired)) {
    throw new Refusal("invalid", {
      en: "That form has been retired. Choose another.",
      zh: "该量表已停用，请另选一份。",
    });
  }
}
