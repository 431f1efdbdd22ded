import { Refusal } from "@teachline/domain/refusal";
import { type SQL, sql } from "drizzle-orm";
import { isMember } from "../people/membership";
import { type Actor, hasRole } from "./actor";
import { teachersVisibleTo } from "./visibility";

/** A condition: the person with this id has the observer's role, and has not left. */
export function canObserve(personId: SQL): SQL {
  return sql`(exists (select from grants where person_id = ${personId} and role = 'observer')
    and ${isMember(personId)})`;
}

/**
 * A condition on a row of `records` joined to its teacher in `people`. An observation is read by its author and by
 * whoever sees the teacher, and so not by a co-observer.
 */
export function observationsVisibleTo(actor: Actor): SQL {
  const own = hasRole(actor, "observer") ? sql`records.author_id = ${actor.id}` : sql`false`;
  return sql`(records.source = 'observation' and (${own} or ${teachersVisibleTo(actor)}))`;
}

export function noSuchObservation(): Refusal {
  return new Refusal("not-found", { en: "There is no such observation.", zh: "找不到这条听课记录。" });
}
