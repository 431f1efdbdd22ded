import type { Database } from "@teachline/db/connect";
import { prepared } from "@teachline/db/query";
import { type SQL, sql } from "drizzle-orm";
import { campaignsVisibleTo } from "../campaign/find-campaign";
import type { Actor } from "./actor";
import { unitsVisibleTo } from "./visibility";

/** A condition on a row of `campaigns`: it asks students about this person. */
export function asksAbout(personId: number | null): SQL {
  return sql`(exists (select from student_forms where campaign_id = campaigns.id and teacher_id = ${personId})
    or exists (select from feedback_results where campaign_id = campaigns.id and teacher_id = ${personId}))`;
}

/** A condition on a row of `campaigns`: it has, or will have, a feedback report for the actor. */
export function feedbackVisibleTo(actor: Actor): SQL {
  return sql`(campaigns.audience <> 'teachers' and (${campaignsVisibleTo(actor)} or ${asksAbout(actor.id)}))`;
}

/** A result may be read by its teacher, and by whoever follows the unit that it was filed under. */
export type ReportUnit = { id: number; parentId: number | null; name: string; path: number[]; followed: boolean };

export async function loadReportUnits(db: Database, actor: Actor): Promise<Map<number, ReportUnit>> {
  const units = await prepared<ReportUnit>(
    db,
    sql`select id, parent_id as "parentId", name, path, ${unitsVisibleTo(actor)} as followed from units`,
  );
  return new Map(units.map((unit) => [unit.id, unit]));
}
