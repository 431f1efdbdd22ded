import { type SQL, sql } from "drizzle-orm";
import { type Actor, hasRole } from "./actor";
import { teachersVisibleTo } from "./visibility";

/** A condition on a row of `interviews`: the actor wrote it, and is still an observer. */
export function interviewsBy(actor: Actor): SQL {
  return hasRole(actor, "observer") ? sql`interviews.interviewer_id = ${actor.id}` : sql`false`;
}

/** A condition on a row of `interviews`. Heads and administrators read only what the teacher has shared. */
export function interviewsVisibleTo(actor: Actor): SQL {
  return sql`(interviews.withdrawn_at is null and (${interviewsBy(actor)} or interviews.teacher_id = ${actor.id}
    or (interviews.shared and exists (
      select from people where people.id = interviews.teacher_id and ${teachersVisibleTo(actor)}))))`;
}
