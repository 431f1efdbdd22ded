import { type SQL, sql } from "drizzle-orm";
import { type Actor, hasRole } from "./actor";
import { teachersVisibleTo } from "./visibility";

// Each is a condition on a row of `submissions`. Nobody sees a withdrawn one.

/** The actor heads its teacher's part of the tree or is an administrator, and it is not their own. */
export function submissionsOverseenBy(actor: Actor): SQL {
  return sql`(submissions.status <> 'withdrawn' and submissions.teacher_id <> ${actor.id}
    and exists (select from people where people.id = submissions.teacher_id and ${teachersVisibleTo(actor)}))`;
}

/** The actor oversees it, or is the observer to whom it is passed. */
export function submissionsReviewableBy(actor: Actor): SQL {
  if (!hasRole(actor, "observer")) return submissionsOverseenBy(actor);
  return sql`(${submissionsOverseenBy(actor)}
    or (submissions.status <> 'withdrawn' and submissions.observer_id is not distinct from ${actor.id}))`;
}

export function ownSubmissions(actor: Actor): SQL {
  return sql`(submissions.status <> 'withdrawn' and submissions.teacher_id = ${actor.id})`;
}

export function submissionsVisibleTo(actor: Actor): SQL {
  return sql`(${ownSubmissions(actor)} or ${submissionsReviewableBy(actor)})`;
}
