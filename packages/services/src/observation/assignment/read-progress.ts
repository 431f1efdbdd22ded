import { only, select } from "@teachline/db/query";
import { ASSIGNMENT_STATES, type AssignmentState } from "@teachline/domain/observation";
import { type SQL, sql } from "drizzle-orm";
import type { z } from "zod";
import type { Actor } from "../../access/actor";
import type { Context } from "../../context";
import { assignmentsOfUnit } from "./load-assignments";
import { findScope, inTerm, type Scope, type scopeInput } from "./scope";

export type Tally = Record<AssignmentState, number>;

/** Of the `teachers`, some have a quota and some of those have `met` it. `quota` is the most usual, and null until one is set. */
export type Progress = Tally & { teachers: number; withQuota: number; met: number; quota: number | null };

/** The columns of a `Tally`, over rows of `assignmentsOfUnit`. */
export const TALLY = sql.raw(
  ASSIGNMENT_STATES.map((state) => `count(*) filter (where state = '${state}')::int as ${state}`).join(", "),
);

/** A condition on a row of `people`: one of the unit's teachers who teaches in the term, or has an assignment in it. */
export function takesPart({ teachers, term }: Scope): SQL {
  const ofTeacher = sql`teacher_id = people.id and ${inTerm(sql`term`, term)}`;
  return sql`${teachers} and (exists (select from teaching where ${ofTeacher})
    or exists (select from observation_assignments where ${ofTeacher} and cancelled_at is null))`;
}

/** How far a unit's term has come. A double-scored lesson is one visit. */
export async function readProgress(
  context: Context,
  actor: Actor,
  input: z.infer<typeof scopeInput>,
): Promise<Progress> {
  const scope = await findScope(context, actor, input);
  return only(
    await select<Progress>(
      context.db,
      sql`with assignments as (select teacher_id, visit_id, state from ${assignmentsOfUnit(scope)})
          select * from (select ${TALLY} from assignments) totals, (
            select count(*)::int as teachers, count(quota)::int as "withQuota", count(*) filter (where observed >= quota)::int as met,
              mode() within group (order by quota) as quota
            from people
              left join (select teacher_id as id, max(visits) as quota from observation_quotas where ${inTerm(sql`term`, scope.term)} group by 1) quotas using (id)
              left join (select teacher_id as id, count(distinct visit_id) as observed from assignments where state = 'done' group by 1) visits using (id)
            where ${takesPart(scope)}) teachers`,
    ),
  );
}
