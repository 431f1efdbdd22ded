import { select } from "@teachline/db/query";
import { Refusal } from "@teachline/domain/refusal";
import { sql } from "drizzle-orm";
import { OPERATOR } from "../access/actor";
import type { Context } from "../context";
import { findMark, markOf } from "../feedback/ballot-box";
import { issueCodes } from "../feedback/issue-codes";
import { readSettings } from "../installation/read-settings";

/** A code of an open course-feedback campaign that has answered no form and is not in `given`, to which it is added. */
export async function takeStudentCode(context: Context, secret: string, given: Set<string>): Promise<string> {
  const { today } = await readSettings(context);
  const classes = await select<{ classId: number; campaignId: number }>(
    context.db,
    sql`select campaign_classes.id as "classId", campaign_id as "campaignId"
        from campaign_classes join campaigns on campaigns.id = campaign_id
        where audience = 'classes' and closed_at is null and ${today} between opens_on and closes_on
        order by random()`,
  );
  for (const { classId, campaignId } of classes) {
    const issued = await issueCodes(context, OPERATOR, { campaignId, classIds: [classId] }, secret);
    const boxes = await select<{ formId: number; spent: Buffer }>(
      context.db,
      sql`select form_id as "formId", spent from ballot_boxes join student_forms on student_forms.id = form_id
          where class_id = ${classId} and ballot_boxes.verified`,
    );
    const hasAnswered = (code: string): boolean =>
      boxes.some(({ formId, spent }) => findMark(spent, markOf(formId, code)).found);
    const code = issued.flatMap(({ codes }) => codes).find((one) => !given.has(one) && !hasAnswered(one));
    if (code) {
      given.add(code);
      return code;
    }
  }
  throw new Refusal("conflict", {
    en: "No open course-feedback campaign has an unused code. Start one under Campaigns, as a head or an administrator.",
    zh: "进行中的评教调查都没有未使用的答题码。请以负责人或管理员身份在“调查”页面新建一项。",
  });
}
