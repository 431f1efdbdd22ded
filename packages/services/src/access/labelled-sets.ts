import { type SQL, sql } from "drizzle-orm";
import { hasRole, type Person } from "./actor";

/** A condition on a row of `text_labels`. Administrators retrain on every set, so they may see and delete any. */
export function labelledSetsManagedBy(actor: Person): SQL {
  return hasRole(actor, "administrator") ? sql`true` : sql`(text_labels.labelled_by = ${actor.id})`;
}
