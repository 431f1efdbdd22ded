import { integers, select } from "@teachline/db/query";
import { sql } from "drizzle-orm";
import type { z } from "zod";
import type { Actor } from "../../access/actor";
import type { Context } from "../../context";
import { pageOfIds } from "../../people/page-of-ids";
import type { Page } from "../../people/search";
import type { unitObservationsInput } from "../list-observations";
import type { NamedPerson } from "../named-person";
import { assignmentsOfUnit } from "./load-assignments";
import { TALLY, type Tally, takesPart } from "./read-progress";
import { findScope, inTerm } from "./scope";

type Input = z.infer<typeof unitObservationsInput>;

/** A double-scored lesson is one visit. `quota` is null until one has been set. */
type TeacherProgress = NamedPerson & { quota: number | null; planned: number; observed: number; overdue: number };

const LISTED = sql`select id, name, array[name, staff_id] as texts from people`;
const NAMED = sql`people.id, people.name, people.staff_id as "staffId"`;

/** How far a unit's term has come for each teacher who teaches in it, in name order. */
export async function listTeachersProgress(
  context: Context,
  actor: Actor,
  input: Input,
): Promise<Page<TeacherProgress>> {
  const { db } = context;
  const scope = await findScope(context, actor, input);
  const listed = sql`${LISTED} where ${takesPart(scope)} order by id`;
  return pageOfIds(db, listed, input, (ids) =>
    select<TeacherProgress>(
      db,
      sql`select ${NAMED}, (select max(visits) from observation_quotas where teacher_id = people.id and ${inTerm(sql`term`, scope.term)}) as quota,
            count(distinct visit_id) filter (where state <> 'stranded')::int as planned,
            count(distinct visit_id) filter (where state = 'done')::int as observed, count(*) filter (where state = 'overdue')::int as overdue
          from people left join ${assignmentsOfUnit(scope)} on teacher_id = people.id and teacher_id = any(${integers(ids)})
          where people.id = any(${integers(ids)}) group by people.id`,
    ),
  );
}

/** The same for each observer who has one of the unit's lessons. */
export async function listObserversProgress(
  context: Context,
  actor: Actor,
  input: Input,
): Promise<Page<NamedPerson & Tally>> {
  const { db } = context;
  const assignments = assignmentsOfUnit(await findScope(context, actor, input));
  return pageOfIds(db, sql`${LISTED} where id in (select observer_id from ${assignments}) order by id`, input, (ids) =>
    select<NamedPerson & Tally>(
      db,
      sql`select ${NAMED}, ${TALLY} from people join ${assignments} on observer_id = people.id
          where observer_id = any(${integers(ids)}) group by people.id`,
    ),
  );
}
