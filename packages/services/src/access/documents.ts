import { type SQL, sql } from "drizzle-orm";
import { type Actor, hasRole } from "./actor";

// Conditions on a row of `documents`. One that is not shared may hold an interview, so no role opens it.

export function documentsOwnedBy(actor: Actor): SQL {
  return actor.kind === "operator" ? sql`true` : sql`(documents.owner_id = ${actor.id})`;
}

export function documentsVisibleTo(actor: Actor): SQL {
  return ownOrShared(actor, hasRole(actor, "teacher", "observer", "head", "administrator"));
}

/** Corrections change what every reader sees and what the models learn. This also governs stopping and replacing an analysis. */
export function documentsCorrectableBy(actor: Actor): SQL {
  return ownOrShared(actor, hasRole(actor, "head", "administrator"));
}

/** Renaming, making private again and deleting. */
export function documentsManagedBy(actor: Actor): SQL {
  return ownOrShared(actor, hasRole(actor, "administrator"));
}

function ownOrShared(actor: Actor, reachesShared: boolean): SQL {
  return reachesShared ? sql`(${documentsOwnedBy(actor)} or documents.shared)` : documentsOwnedBy(actor);
}
