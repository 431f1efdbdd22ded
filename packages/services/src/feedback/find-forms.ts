import { hash } from "node:crypto";
import type { Day } from "@teachline/domain/calendar";
import { Refusal } from "@teachline/domain/refusal";
import { type SQL, sql } from "drizzle-orm";

export function codeHash(code: string): Buffer {
  return hash("sha256", `code ${code}`, "buffer");
}

/** A condition on rows of `student_forms` and its `campaigns`: the code with this hash, or else this link, opens the form. */
export function opens(hashOfCode: SQL, linkKey: SQL): SQL {
  return sql`((campaigns.open_links and student_forms.link_key = ${linkKey}) or exists (
    select from student_codes join campaign_classes on campaign_classes.id = student_codes.class_id
    where hash = ${hashOfCode} and campaign_classes.campaign_id = campaigns.id
      and coalesce(student_forms.class_id, campaign_classes.id) = campaign_classes.id))`;
}

export type CampaignState = { instrumentId: string; version: number; opensOn: Day; closesOn: Day; closed: boolean };

export const CAMPAIGN_STATE = sql`instrument_id as "instrumentId", instrument_version as version,
  opens_on as "opensOn", closes_on as "closesOn", closed_at is not null as closed`;

export function unknownKey(): Refusal {
  return new Refusal("not-found", {
    en: "This code or link opens no form. Check it, or ask whoever gave it to you.",
    zh: "此答题码或链接无效。请核对，或向发放人询问。",
  });
}

/** Why the campaign takes no answer today, or null if it does. */
export function whyShut({ opensOn, closesOn, closed }: CampaignState, today: Day): Refusal | null {
  if (closed || today > closesOn) {
    return new Refusal("conflict", {
      en: "This form has closed, and takes no more answers.",
      zh: "此问卷已结束，不再接收回答。",
    });
  }
  if (today >= opensOn) return null;
  return new Refusal("conflict", { en: `This form opens on ${opensOn}.`, zh: `此问卷将于 ${opensOn} 开放。` });
}
