import { select } from "@teachline/db/query";
import { dayNumber } from "@teachline/domain/calendar";
import { MAX_OBSERVER_CAP, MAX_VISITS_PER_TERM } from "@teachline/domain/observation";
import { Refusal } from "@teachline/domain/refusal";
import { sql } from "drizzle-orm";
import { z } from "zod";
import type { Actor } from "../../access/actor";
import type { Context } from "../../context";
import { day, id } from "../../inputs";
import { instrumentRef, loadInstrument } from "../../instrument/load-instrument";
import { isNamedObservation } from "../named-observation";
import type { NamedPerson } from "../named-person";
import { loadObservers, type Observer } from "./list-observers";
import { type Assignment, loadUnitAssignments } from "./load-assignments";
import { loadCoTeachers } from "./load-co-teachers";
import { type Lesson, type Plan, planVisits, type Visit } from "./plan-visits";
import { findScope, inTerm, type Scope, scopeInput } from "./scope";

export const planInput = scopeInput.extend({
  instrument: instrumentRef,
  dueOn: day,
  observerIds: z.array(id).min(1).max(20_000),
  /** For each teacher, in the whole term. */
  quota: z.int().min(1).max(MAX_VISITS_PER_TERM),
  /** For each observer, in the whole term and every unit. */
  cap: z.int().min(1).max(MAX_OBSERVER_CAP),
  doubleShare: z.number().min(0).max(1),
});

type Teacher = NamedPerson & { lessons: Lesson[]; earlierObserverIds: number[] };

export type DrawnPlan = Plan & {
  scope: Scope;
  teachers: Teacher[];
  observers: Observer[];
  assignments: Assignment[];
  /** The actor is one of the teachers, and was passed over because their choice of observers would name their own. */
  passedOver: boolean;
};

/** The same state of the term always gives the same plan, so what was previewed is what is assigned. */
export async function drawUpPlan(context: Context, actor: Actor, input: z.infer<typeof planInput>): Promise<DrawnPlan> {
  const { db } = context;
  const scope = await findScope(context, actor, input);
  await loadInstrument(context, input.instrument, { kind: "observation" });
  const { term, today, unit } = scope;
  if (input.dueOn < today || input.dueOn < term.start || input.dueOn > term.end) {
    throw new Refusal("invalid", {
      en: `The due date must lie in the term (${term.start} to ${term.end}), and not in the past.`,
      zh: `截止日期须在该学期内（${term.start} 至 ${term.end}），且不能早于今天。`,
    });
  }
  const chosenIds = new Set(input.observerIds);
  const observers = (await loadObservers(db, term)).filter((observer) => chosenIds.has(observer.id));
  if (observers.length < chosenIds.size) {
    throw new Refusal("invalid", {
      en: "Someone you chose is not an observer, or has left. Choose the observers again.",
      zh: "所选人员中有人不是听课人或已离职，请重新选择。",
    });
  }
  const teachers = await loadTeachers(context, scope, observers);
  const coTeachers = await loadCoTeachers(db, term);
  const assignments = await loadUnitAssignments(db, scope);

  const ownChoices = observers.filter(({ id }) => id !== actor.id && !coTeachers.get(id)?.includes(actor.id ?? 0));
  const passedOver = ownChoices.length === 1 && teachers.some(({ id }) => id === actor.id);
  const barredFrom = (teacherId: number): number[] =>
    passedOver && teacherId === actor.id ? input.observerIds : (coTeachers.get(teacherId) ?? []);
  const plan = planVisits({
    ...input,
    teachers: teachers.map((teacher) => ({ ...teacher, barredIds: barredFrom(teacher.id) })),
    observers,
    existing: visitsOf(assignments),
    seed: dayNumber(term.start) + unit.id,
  });
  return { ...plan, scope, teachers, observers, assignments, passedOver };
}

async function loadTeachers({ db }: Context, { teachers, term }: Scope, observers: Observer[]): Promise<Teacher[]> {
  const rows = await select<NamedPerson & { lessons: Lesson[]; raters: string[] }>(
    db,
    sql`select id, name, staff_id as "staffId",
          (select coalesce(json_agg(json_build_object('course', course, 'class', class) order by teaching.id), '[]')
           from teaching where teacher_id = people.id and ${inTerm(sql`term`, term)}) as lessons,
          to_json(array(select lower(rater) from (select distinct day, rater from evidence where teacher_id = people.id and ${isNamedObservation}) seen
                        group by day, 1)) as raters
        from people where ${teachers} order by id`,
  );
  const ids = new Map(observers.map(({ id, staffId }) => [staffId.toLowerCase(), id]));
  return rows.map(({ raters, ...teacher }) => ({
    ...teacher,
    earlierObserverIds: raters.map((rater) => ids.get(rater.toLowerCase())).filter((id) => id !== undefined),
  }));
}

/** A stranded assignment counts for nothing, so that the plan makes up for it. */
function visitsOf(assignments: Assignment[]): Visit[] {
  const visits = new Map<string, Visit>();
  for (const { visitId, teacher, observer, course, class: taught, state } of assignments) {
    if (state === "stranded") continue;
    const blank = { id: visitId, teacherId: teacher.id, course, class: taught, observerIds: [], scored: false };
    const visit: Visit = visits.get(visitId) ?? blank;
    visit.observerIds.push(observer.id);
    visit.scored ||= state === "done";
    visits.set(visitId, visit);
  }
  return [...visits.values()];
}
