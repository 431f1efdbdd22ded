import type { Database } from "@teachline/db/connect";
import { select } from "@teachline/db/query";
import type { Term } from "@teachline/domain/terms";
import { sql } from "drizzle-orm";
import type { z } from "zod";
import type { Actor } from "../../access/actor";
import { canObserve } from "../../access/observations";
import { isObservable } from "../../access/visibility";
import type { Context } from "../../context";
import { byName } from "../../people/name-order";
import type { NamedPerson } from "../named-person";
import { findScope, inTerm, type scopeInput } from "./scope";

/** `load` counts their assignments of the term in every unit. */
export type Observer = NamedPerson & { unit: string; unitPath: number[]; load: number };

/** Everyone who can observe, in name order: a head may invite an observer from another unit. */
export async function listObservers(
  context: Context,
  actor: Actor,
  input: z.infer<typeof scopeInput>,
): Promise<Observer[]> {
  return loadObservers(context.db, (await findScope(context, actor, input)).term);
}

export async function loadObservers(db: Database, term: Term): Promise<Observer[]> {
  const observers = await select<Observer>(
    db,
    sql`select observers.id, observers.name, observers.staff_id as "staffId", units.name as unit, units.path as "unitPath",
          coalesce(load, 0) as load
        from people observers join memberships on person_id = observers.id and until_day is null
          join units on units.id = unit_id
          left join (select observer_id, count(*)::int as load from observation_assignments join people on people.id = teacher_id
                     where ${inTerm(sql`term`, term)} and cancelled_at is null and (record_id is not null or ${isObservable})
                     group by 1) loads on observer_id = observers.id
        where ${canObserve(sql`observers.id`)} order by observers.id`,
  );
  return observers.sort(byName);
}
