import type { Database } from "@teachline/db/connect";
import { integers, only, prepared } from "@teachline/db/query";
import { Refusal } from "@teachline/domain/refusal";
import { type SQL, sql } from "drizzle-orm";
import type { Person } from "./actor";

/** `unitIds` are the units that they were appointed to, and all below those. */
type Moderator = { id: number; unitIds: number[] };

/**
 * A condition on a row of `feedback_results`: this person moderates its unit or one above, and it is not about them.
 * No role implies it. The units are spelled out, since the planner would take a whole college's for a handful.
 */
export function moderatedBy({ id, unitIds }: Moderator): SQL {
  return sql`(feedback_results.teacher_id is distinct from ${id} and feedback_results.unit_id = any(${integers(unitIds)}))`;
}

export async function isModerator(db: Database, personId: number): Promise<boolean> {
  const query = sql`select exists (select from moderators where person_id = ${personId}) as found`;
  return only(await prepared<{ found: boolean }>(db, query)).found;
}

export async function requireModerator(db: Database, person: Person): Promise<Moderator> {
  const units = await prepared<{ id: number }>(
    db,
    sql`select id from units where path && array(select unit_id from moderators where person_id = ${person.id})`,
  );
  if (units.length > 0) return { id: person.id, unitIds: units.map(({ id }) => id) };
  throw new Refusal("forbidden", {
    en: "Only a moderator can do this. An administrator appoints them by unit.",
    zh: "只有评语审核人可以进行此操作。审核人由管理员按单位指定。",
  });
}

/** A query on a row of `feedback_results`, for the `person_id` of each who may moderate it. It climbs the tree by index. */
export const moderatorsOfResult = sql`(
  select person_id from units own, unnest(own.path) above, lateral (
    select person_id from moderators where unit_id = above and person_id is distinct from feedback_results.teacher_id offset 0) found
  where own.id = feedback_results.unit_id offset 0)`;

/** A condition on a row of `feedback_results`: nobody may moderate it. */
export const unmoderated = sql`not exists ${moderatorsOfResult}`;
