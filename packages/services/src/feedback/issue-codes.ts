import { createHmac } from "node:crypto";
import { batch } from "@teachline/db/query";
import { campaignClasses, campaigns } from "@teachline/db/schema/campaigns";
import { Refusal } from "@teachline/domain/refusal";
import { sumBy } from "@teachline/domain/sum-by";
import { and, eq, inArray, sql } from "drizzle-orm";
import { z } from "zod";
import type { Actor } from "../access/actor";
import { recordAudit } from "../audit/record-audit";
import { findVisibleCampaign } from "../campaign/find-campaign";
import type { Context } from "../context";
import { id } from "../inputs";
import { codeHash } from "./find-forms";
import { keyFrom } from "./keys";

const MAX_CODES = 100_000;

/** Without `classIds`, every class. */
export const issueCodesInput = z.object({ campaignId: id, classIds: z.array(id).max(10_000).optional() });

export type ClassCodes = { classId: number; className: string; codes: string[] };

/**
 * The same codes every time. They are derived from the server's secret, so that the database never holds one, and a
 * copy of it cannot say which have answered. Only someone over the whole campaign gets them: a class's codes open the
 * forms of all its teachers.
 */
export async function issueCodes(
  { db }: Context,
  actor: Actor,
  { campaignId, classIds }: z.infer<typeof issueCodesInput>,
  secret: string,
): Promise<ClassCodes[]> {
  const campaign = await findVisibleCampaign(db, actor, campaignId);
  if (!campaign.managed) {
    throw new Refusal("forbidden", {
      en: "Only someone who follows the campaign’s whole unit can hand out its codes.",
      zh: "只有调查所属单位的负责人或管理员才能发放答题码。",
    });
  }
  if (campaign.closedAt) throw new Refusal("conflict", { en: "This campaign has closed.", zh: "此调查已结束。" });
  const derive = (what: string): Buffer =>
    createHmac("sha256", secret)
      .update(`student codes ${campaign.id} ${campaign.createdAt.getTime()} ${what}`)
      .digest();
  const codeCheck = derive("check").toString("hex", 0, 8);
  if (campaign.codeCheck !== null && campaign.codeCheck !== codeCheck) {
    throw new Refusal("conflict", {
      en: "The server’s secret has changed since these codes were first handed out. They still work, but can be shown again only with the earlier secret.",
      zh: "首次发放答题码之后，服务器密钥已更改。已发放的答题码仍然有效，但须恢复原密钥才能再次显示。",
    });
  }
  const classes = await db
    .select()
    .from(campaignClasses)
    .where(and(eq(campaignClasses.campaignId, campaign.id), classIds && inArray(campaignClasses.id, classIds)))
    .orderBy(campaignClasses.name);
  if (sumBy(classes, ({ size }) => size) > MAX_CODES) {
    throw new Refusal("invalid", {
      en: `That is more than ${MAX_CODES.toLocaleString("en")} codes. Choose fewer classes at a time.`,
      zh: `答题码超过 ${MAX_CODES.toLocaleString("en")} 个，请分批选择班级。`,
    });
  }
  const issued = classes.map(({ id: classId, name, size }) => ({
    classId,
    className: name,
    codes: Array.from({ length: size }, (_, seat) => keyFrom(derive(`${classId} ${seat}`), "code")),
  }));
  const hashes = issued.flatMap(({ classId, codes }) => codes.map((code) => ({ classId, hash: codeHash(code) })));
  await db.transaction(async (tx) => {
    if (campaign.codeCheck === null) await tx.update(campaigns).set({ codeCheck }).where(eq(campaigns.id, campaign.id));
    await tx.execute(
      sql`insert into student_codes (hash, class_id)
          select * from ${batch(hashes, { hash: ["bytea", (one) => one.hash], class_id: ["int", (one) => one.classId] })}
          order by hash on conflict do nothing`,
    );
    await recordAudit(tx, actor, "campaign.codes", { detail: { campaignId, classIds: classes.map((one) => one.id) } });
  });
  return issued;
}
