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
 * The assignments that stand and meet a condition on `assignments` and their teacher in `people`, soonest due first.
 * Leaving is read here and not written anywhere, so it holds however it was recorded: a leaver's unobserved lessons
 * lapse, and a leaver's unfinished assignments are stranded.
 */
export function loadAssignments(db: Database, today: Day, condition: SQL): Promise<Assignment[]> {
  return select<Assignment>(
    db,
    sql`select assignments.id, visit_id as "visitId", term, course, class, due_on as "dueOn", record_id as "recordId",
          ${namedPerson(sql`assignments.teacher_id`)} as teacher, ${namedPerson(sql`observer_id`)} as observer,
          json_build_object('id', instrument_id, 'version', instrument_version) as instrument,
          (select day from records where records.id = record_id) as "observedOn",
          case when record_id is not null then 'done' when not ${canObserve(sql`observer_id`)} then 'stranded'
               when due_on < ${today} then 'overdue' else 'open' end as state
        from observation_assignments assignments join people on people.id = assignments.teacher_id
        where cancelled_at is null and (record_id is not null or ${isObservable}) and ${condition}
        order by due_on, assignments.id`,
  );
}

export function loadUnitAssignments(db: Database, { today, teachers, term }: Scope): Promise<Assignment[]> {
  return loadAssignments(db, today, sql`${teachers} and ${inTerm(sql`term`, term)}`);
}
