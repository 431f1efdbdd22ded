// Whom a campaign asks. The preview, the making of forms and the response rate all read these queries.

import { type Day, earlier } from "@teachline/domain/calendar";
import type { InstrumentKind } from "@teachline/domain/instrument";
import { termOf } from "@teachline/domain/terms";
import { type SQL, sql } from "drizzle-orm";
import type { Actor } from "../access/actor";
import { isTeacher, unitsVisibleTo } from "../access/visibility";
import type { Settings } from "../installation/read-settings";
import { hadJoinedBy, heldOn } from "../people/membership";
import type { Campaign } from "./find-campaign";
import { LAST_DAY } from "./status";

export const KIND_FOR = {
  classes: "feedback",
  students: "feedback",
  teachers: "self",
} as const satisfies Record<Campaign["audience"], InstrumentKind>;

/** The term's teaching rows whose teacher is in the unit, or was when the term ended, each with their `unit_id`. */
export function pairsOf(campaign: Pick<Campaign, "term" | "unitId">, settings: Settings): SQL {
  const term = termOf(campaign.term, settings.termStartMonths);
  // Redrawn terms can bring one pair into a term twice.
  return sql`(
    select class, course, teacher_id, unit_id, max(class_size) as class_size
    from teaching
    join memberships on person_id = teacher_id and ${heldOn(earlier(settings.today, term.end))}
    join units on units.id = unit_id and ${campaign.unitId} = any(units.path)
    where term between ${term.start} and ${term.end}
    group by class, course, teacher_id, unit_id)`;
}

/** The teachers in a unit on a day, as `id` and `unit_id`. */
export function teachersOf(unitId: number | SQL, day: Day | SQL): SQL {
  return sql`(
    select people.id, unit_id
    from people
    join memberships on person_id = people.id and ${heldOn(day)}
    join units on units.id = unit_id and ${unitId} = any(units.path)
    where ${isTeacher} and ${hadJoinedBy(day)})`;
}

/**
 * What a row of `campaigns` asks for in the actor's part of the tree: its students' forms, or one form of each teacher.
 * `answered` counts the answers that will count. Join it laterally.
 */
export function formsVisibleTo(actor: Actor, { today }: Settings): SQL {
  const lastDay = sql`least(${today}::date, ${LAST_DAY})`;
  return sql`(
    select forms.* from (
      select id, teacher_id, unit_id, class_id, course, link_key, expected, verified, unverified,
        verified + unverified * campaigns.trusts_unverified::int as answered
      from student_forms where campaign_id = campaigns.id
      union all
      select id, id, unit_id, null, null, null, 1, count, 0, count
      from ${teachersOf(sql`campaigns.unit_id`, lastDay)} teachers
      left join campaign_teachers on campaign_id = campaigns.id and teacher_id = teachers.id,
      lateral (select (answered_on is not null)::int as count) answer
      where campaigns.audience = 'teachers') forms
    join units on units.id = forms.unit_id and ${unitsVisibleTo(actor)})`;
}
