import { select } from "@teachline/db/query";
import { groupBy } from "@teachline/domain/group-by";
import { ASSIGNMENT_STATES, type AssignmentState } from "@teachline/domain/observation";
import { sql } from "drizzle-orm";
import type { z } from "zod";
import type { Actor } from "../../access/actor";
import type { Context } from "../../context";
import { byName } from "../../people/name-order";
import type { NamedPerson } from "../named-person";
import { visitsOf } from "./draw-up-plan";
import { type Assignment, loadUnitAssignments } from "./load-assignments";
import { findScope, inTerm, type scopeInput } from "./scope";

type Tally = Record<AssignmentState, number>;

/** A double-scored lesson is one visit. `quota` is null until one has been set. */
type TeacherProgress = NamedPerson & { quota: number | null; planned: number; observed: number; overdue: number };

export type Progress = { totals: Tally; teachers: TeacherProgress[]; observers: (NamedPerson & Tally)[] };

/** How far a unit's term has come, for each teacher who teaches in it and each observer, in name order. */
export async function readProgress(
  context: Context,
  actor: Actor,
  input: z.infer<typeof scopeInput>,
): Promise<Progress> {
  const scope = await findScope(context, actor, input);
  const assignments = await loadUnitAssignments(context.db, scope);
  const ofTeacher = sql`teacher_id = people.id and ${inTerm(sql`term`, scope.term)}`;
  const teachers = await select<NamedPerson & { quota: number | null; teaches: boolean }>(
    context.db,
    sql`select id, name, staff_id as "staffId", (select max(visits) from observation_quotas where ${ofTeacher}) as quota,
          exists (select from teaching where ${ofTeacher}) as teaches
        from people where ${scope.teachers} order by id`,
  );
  const byTeacher = groupBy(assignments, ({ teacher }) => teacher.id);
  return {
    totals: tally(assignments),
    teachers: teachers.sort(byName).flatMap(({ teaches, ...teacher }) => {
      const own = byTeacher.get(teacher.id) ?? [];
      if (!teaches && own.length === 0) return [];
      const visits = visitsOf(own);
      const observed = visits.filter(({ scored }) => scored).length;
      return { ...teacher, planned: visits.length, observed, overdue: tally(own).overdue };
    }),
    observers: [...groupBy(assignments, ({ observer }) => observer.id).values()]
      .map((own) => ({ ...own[0].observer, ...tally(own) }))
      .sort(byName),
  };
}

function tally(assignments: Assignment[]): Tally {
  const counts = ASSIGNMENT_STATES.map((state) => [state, assignments.filter((one) => one.state === state).length]);
  return Object.fromEntries(counts);
}
