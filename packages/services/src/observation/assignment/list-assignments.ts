import { integers } from "@teachline/db/query";
import { ASSIGNMENT_STATES } from "@teachline/domain/observation";
import { sql } from "drizzle-orm";
import { z } from "zod";
import type { Actor } from "../../access/actor";
import type { Context } from "../../context";
import { pageOfIds } from "../../people/page-of-ids";
import type { Page } from "../../people/search";
import { unitObservationsInput } from "../list-observations";
import { type Assignment, assignmentsOfUnit, loadAssignments } from "./load-assignments";
import { findScope } from "./scope";

export const assignmentsInput = unitObservationsInput.extend({ state: z.enum(ASSIGNMENT_STATES).optional() });

export type ListedAssignment = Assignment & { doubleScored: boolean };

/** A unit's assignments in a term, in the teachers' name order. A search finds teachers, observers and courses. */
export async function listAssignments(
  context: Context,
  actor: Actor,
  input: z.infer<typeof assignmentsInput>,
): Promise<Page<ListedAssignment>> {
  const { db } = context;
  const scope = await findScope(context, actor, input);
  // `offset 0`, or the planner expects few rows in a state, and looks up each teacher by themselves.
  const listed = sql`select assignments.id, assignments.name,
      array[assignments.name, assignments.staff_id, observer.name, observer.staff_id, course] as texts
    from (select * from ${assignmentsOfUnit(scope)} offset 0) assignments left join people observer on observer.id = observer_id
    where ${input.state ? sql`state = ${input.state}` : sql`true`} order by teacher_id, visit_id, due_on, assignments.id`;
  return pageOfIds(db, listed, input, async (ids) => {
    const ofVisits = sql`visit_id in (select visit_id from observation_assignments where id = any(${integers(ids)}))`;
    const assignments = await loadAssignments(db, scope.today, ofVisits);
    const sizes = new Map<string, number>();
    for (const { visitId } of assignments) sizes.set(visitId, (sizes.get(visitId) ?? 0) + 1);
    return assignments.map((one) => ({ ...one, doubleScored: sizes.get(one.visitId) !== 1 }));
  });
}
