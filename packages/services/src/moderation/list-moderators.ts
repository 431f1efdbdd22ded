import { select } from "@teachline/db/query";
import { sql } from "drizzle-orm";
import { type Actor, requireRole } from "../access/actor";
import { unmoderated } from "../access/moderation";
import type { Context } from "../context";
import { byName, compareText } from "../people/name-order";

export type Moderator = { personId: number; staffId: string; name: string; unitId: number; unit: string };

/** A unit where comments wait that nobody may moderate: it has no moderator, or they are about its only one. */
export type UncoveredUnit = { id: number; name: string; waiting: number };

export async function listModerators(
  { db }: Context,
  actor: Actor,
): Promise<{ moderators: Moderator[]; uncovered: UncoveredUnit[] }> {
  requireRole(actor, "administrator");
  const moderators = await select<Moderator>(
    db,
    sql`select person_id as "personId", staff_id as "staffId", people.name, unit_id as "unitId", units.name as unit
        from moderators join people on people.id = person_id join units on units.id = unit_id`,
  );
  const uncovered = await select<UncoveredUnit>(
    db,
    sql`select units.id, units.name, sum(waiting)::int as waiting
        from (select result_id, count(*) as waiting from feedback_comments where status = 'waiting' group by result_id) counts
        join feedback_results on feedback_results.id = result_id join units on units.id = unit_id
        where ${unmoderated} group by units.id`,
  );
  return {
    moderators: moderators.sort((a, b) => byName(a, b) || compareText(a.unit, b.unit)),
    uncovered: uncovered.sort(byName),
  };
}
