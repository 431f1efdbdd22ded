import type { Database } from "@teachline/db/connect";
import { select } from "@teachline/db/query";
import type { Day } from "@teachline/domain/calendar";
import type { InstrumentRef } from "@teachline/domain/instrument";
import type { AssignmentState } from "@teachline/domain/observation";
import { type SQL, sql } from "drizzle-orm";
import { canObserve } from "../../access/observations";
import { isObservable } from "../../access/visibility";
import { type NamedPerson, namedPerson } from "../named-person";
import { inTerm, type Scope } from "./scope";

export type Assignment = {
  id: number;
  visitId: string;
  term: Day;
  teacher: NamedPerson;
  course: string;
  class: string;
  observer: NamedPerson;
  instrument: InstrumentRef;
  dueOn: Day;
  state: AssignmentState;
  recordId: string | null;
  /** The date on its sheet. */
  observedOn: Day | null;
};

/**
 * A table `assignments` of those that stand and meet a condition on `assignments` and their teacher in `people`. It has
 * their `state`, and the teacher's `name` and `staff_id`. Leaving is read here and not written anywhere, so it holds
 * however it was recorded: a leaver's unobserved lessons lapse, and a leaver's unfinished assignments are stranded.
 */
function standingAssignments(today: Day, condition: SQL): SQL {
  return sql`(select assignments.*, name, staff_id,
      case when record_id is not null then 'done' when not ${canObserve(sql`observer_id`)} then 'stranded'
           when due_on < ${today} then 'overdue' else 'open' end as state
    from observation_assignments assignments join people on people.id = assignments.teacher_id
    where cancelled_at is null and ${condition}) assignments`;
}

/** The same table, of a unit's current teachers in a term. */
export function assignmentsOfUnit({ today, teachers, term }: Scope): SQL {
  return standingAssignments(today, sql`${teachers} and ${inTerm(sql`term`, term)}`);
}

/** The assignments that stand and meet a condition on `assignments` and their teacher in `people`, soonest due first. */
export function loadAssignments(db: Database, today: Day, condition: SQL): Promise<Assignment[]> {
  return load(db, standingAssignments(today, sql`(record_id is not null or ${isObservable}) and ${condition}`));
}

export function loadUnitAssignments(db: Database, scope: Scope): Promise<Assignment[]> {
  return load(db, assignmentsOfUnit(scope));
}

function load(db: Database, assignments: SQL): Promise<Assignment[]> {
  return select<Assignment>(
    db,
    sql`select id, visit_id as "visitId", term, course, class, due_on as "dueOn", record_id as "recordId", state,
          json_build_object('id', teacher_id, 'name', name, 'staffId', staff_id) as teacher, ${namedPerson(sql`observer_id`)} as observer,
          json_build_object('id', instrument_id, 'version', instrument_version) as instrument,
          (select day from records where records.id = record_id) as "observedOn"
        from ${assignments} order by due_on, id`,
  );
}
