import { only, select } from "@teachline/db/query";
import { addDays, type Day, earlier, later, monthEnd, monthStart } from "@teachline/domain/calendar";
import { DIMENSIONS, frameworkById } from "@teachline/domain/frameworks";
import { aTermBefore } from "@teachline/domain/terms";
import { type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import type { Actor } from "../access/actor";
import { findVisibleUnit, isTeacher, type VisibleUnit } from "../access/visibility";
import type { Context } from "../context";
import { day, frameworkId, freeText, id } from "../inputs";
import { readSettings } from "../installation/read-settings";
import { hadJoinedBy, heldOn } from "../people/membership";

export const cohortInput = z.object({
  unitId: id,
  framework: frameworkId,
  /** Any day of the first and of the last month. By default, the period that has evidence. */
  from: day.optional(),
  to: day.optional(),
  /** Keeps the teachers whose roster attributes have these values. */
  filters: z
    .array(z.object({ attribute: freeText(200), value: freeText(1000) }))
    .max(10)
    .default([]),
});
export type CohortInput = z.infer<typeof cohortInput>;

export type Period = {
  from: Day;
  /** The day that the levels are for: a month's end, or today. */
  to: Day;
  /** The month's end from which changes are measured, about a term before `to`. */
  comparedWith: Day;
};

export type Cohort = {
  unit: VisibleUnit;
  period: Period;
  /** The first month with evidence and the last day with any, in this unit; null when it has none. */
  available: { from: Day; to: Day } | null;
  /** `slot` is the dimension's place in a monthly summary, from 0. */
  dimensions: { id: string; slot: number }[];
  /** The tables `people`, `memberships` and `units`, joined, with a row for each stay of a teacher in the cohort. */
  stays: SQL;
  /** The same, with a row for each teacher who is in the cohort at the end of the period. */
  members: SQL;
};

/** Checks that the actor follows the unit, and settles the period. */
export async function openCohort(context: Context, actor: Actor, input: CohortInput): Promise<Cohort> {
  const unit = await findVisibleUnit(context.db, actor, input.unitId);
  const { today, termStartMonths } = await readSettings(context);
  const { first, last, moved } = only(
    await select<Record<"first" | "last" | "moved", Day | null>>(
      context.db,
      sql`select min(first) as first, max(last) as last,
            max(greatest(from_day, until_day, case when first is null then joined_on end)) as moved
          from people join memberships on person_id = people.id join units on units.id = unit_id,
            lateral (select (select min(month) from monthly_levels where teacher_id = people.id) as first,
                            (select (select max(day) from unnest(last_days) day) from monthly_levels
                             where teacher_id = people.id order by month desc limit 1) as last offset 0) months
          where ${unit.id} = any(path) and ${isTeacher}`,
    ),
  );
  // The period runs on to the latest move, or a head would not find the teacher who has just come.
  const to = earlier(monthEnd(input.to ?? (last ? later(last, moved ?? last) : today)), today);
  const from = earlier(monthStart(later(input.from ?? first ?? to, first ?? to)), monthStart(to));
  const filters = input.filters.map(
    ({ attribute, value }) => sql`and coalesce(people.attributes ->> ${attribute}, '') = ${value}`,
  );
  const stays = sql`people
    join memberships on memberships.person_id = people.id and ${isTeacher} ${sql.join(filters, sql` `)}
    join units on units.id = memberships.unit_id and ${unit.id} = any(units.path)`;
  return {
    unit,
    period: { from, to, comparedWith: nearestMonthEnd(aTermBefore(to, termStartMonths)) },
    available: first && last ? { from: first, to: last } : null,
    dimensions: frameworkById(input.framework).dimensions.map(({ id }) => ({
      id,
      slot: DIMENSIONS.findIndex((one) => one.id === id),
    })),
    stays,
    members: sql`${stays} and ${heldOn(to)} and ${hadJoinedBy(to)}`,
  };
}

function nearestMonthEnd(day: Day): Day {
  return addDays(monthStart(addDays(day, 15)), -1);
}
