import type { Day } from "@teachline/domain/calendar";
import { type SQL, sql } from "drizzle-orm";

/** A condition on a row of `memberships`. */
export function heldOn(day: Day | SQL): SQL {
  return sql`((memberships.from_day is null or memberships.from_day <= ${day})
    and (memberships.until_day is null or memberships.until_day > ${day}))`;
}

/** A condition: the person whose id this expression gives has not left. */
export function isMember(personId: SQL | number): SQL {
  return sql`exists (select from memberships where person_id = ${personId} and until_day is null)`;
}

/** A condition on a row of `people`: they are now in this unit, or in one below it. */
export function currentlyIn(unitId: number): SQL {
  return sql`exists (select from memberships join units on units.id = unit_id
                     where person_id = people.id and until_day is null and ${unitId} = any(units.path))`;
}

/** The `joinedOn` of someone added now. The people of an installation that is still being filled have none. */
export function joiningDay(today: Day): SQL {
  return sql`(select ${today}::date from evidence limit 1)`;
}

/** A condition on a row of `people`, which keeps a newcomer out of the figures from before they came. */
export function hadJoinedBy(day: Day | SQL): SQL {
  return sql`(people.joined_on is null or people.joined_on <= ${day}
    or (select min(month) from monthly_levels where teacher_id = people.id) <= ${day})`;
}
