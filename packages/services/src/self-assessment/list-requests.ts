import { select } from "@teachline/db/query";
import type { Day } from "@teachline/domain/calendar";
import type { InstrumentRef } from "@teachline/domain/instrument";
import { type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { type Person, requireRole } from "../access/actor";
import { LAST_DAY, openOn } from "../campaign/status";
import type { Context } from "../context";
import { id } from "../inputs";
import { readSettings } from "../installation/read-settings";
import { heldOn } from "../people/membership";

/** A campaign that the teacher has come for is listed even when it is not open, so that they can be told why. */
export const listRequestsInput = z.object({ campaignId: id.optional() }).default({});

/** A campaign, as a teacher whom it asks sees it. */
export type SelfAssessmentRequest = {
  id: number;
  title: string;
  instrument: InstrumentRef;
  opensOn: Day;
  closesOn: Day;
  status: "scheduled" | "open" | "closed";
  answeredOn: Day | null;
};

/** A condition on a row of `campaigns`. */
function asksTeacher(teacherId: number, today: Day): SQL {
  return sql`(campaigns.audience = 'teachers' and exists (
    select from memberships join units on units.id = memberships.unit_id
    where person_id = ${teacherId} and ${heldOn(today)} and campaigns.unit_id = any(units.path)))`;
}

export function selectRequests(teacherId: number, today: Day, condition: SQL): SQL {
  return sql`
    select id, title, opens_on as "opensOn", ${LAST_DAY} as "closesOn", answered_on as "answeredOn",
      json_build_object('id', instrument_id, 'version', instrument_version) as instrument,
      case when ${openOn(today)} then 'open' when closed_at is null and opens_on > ${today} then 'scheduled'
        else 'closed' end as status
    from campaigns left join campaign_teachers on campaign_id = id and teacher_id = ${teacherId}
    where ${asksTeacher(teacherId, today)} and (${condition}) order by closes_on, id`;
}

export async function listRequests(
  context: Context,
  actor: Person,
  input: z.infer<typeof listRequestsInput>,
): Promise<SelfAssessmentRequest[]> {
  requireRole(actor, "teacher");
  const { today } = await readSettings(context);
  return select(context.db, selectRequests(actor.id, today, sql`${openOn(today)} or id = ${input.campaignId ?? null}`));
}
