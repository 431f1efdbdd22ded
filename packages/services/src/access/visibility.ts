// Who may see whom is decided here and nowhere else: pages, exports and socket rooms all ask these questions.

import type { Database } from "@teachline/db/connect";
import { integers, prepared } from "@teachline/db/query";
import { Refusal } from "@teachline/domain/refusal";
import { type SQL, sql } from "drizzle-orm";
import { isMember } from "../people/membership";
import { type Actor, hasRole, requireRole } from "./actor";

/** A condition on a row of `units`: the actor follows this unit, or one above it. */
export function unitsVisibleTo(actor: Actor): SQL {
  if (actor.kind === "operator" || hasRole(actor, "administrator")) return sql`true`;
  const headed = actor.grants.filter((grant) => grant.role === "head").map((grant) => grant.unitId);
  return sql`units.path && ${integers(headed)}`;
}

/** A condition on a row of `people`. */
export const isTeacher = sql`exists (select from grants where person_id = people.id and role = 'teacher')`;

/**
 * A condition on a row of `people`. Teachers see themselves, heads those now in their part of the tree,
 * and administrators everyone, leavers included.
 */
export function teachersVisibleTo(actor: Actor): SQL {
  if (hasRole(actor, "administrator")) return isTeacher;
  if (!hasRole(actor, "head")) return sql`(${isTeacher} and people.id = ${actor.id})`;
  return sql`(${isTeacher} and (people.id = ${actor.id} or exists (
    select from memberships join units on units.id = unit_id
    where person_id = people.id and until_day is null and ${unitsVisibleTo(actor)})))`;
}

/** A condition on a row of `people`: a current teacher. Observers may score any but themselves, and see only their names. */
export const isObservable = sql`(${isTeacher} and ${isMember(sql`people.id`)})`;

/** A condition on a row of `evidence`: its value may be read. Self-ratings are private until the teacher shares them. */
export function valuesVisibleTo(actor: Actor): SQL {
  if (actor.kind === "operator") return sql`true`;
  return sql`(evidence.source <> 'self' or evidence.teacher_id = ${actor.id}
    or exists (select from records where records.id = evidence.record_id and shared))`;
}

export function noSuchTeacher(): Refusal {
  return new Refusal("not-found", { en: "There is no such teacher.", zh: "找不到这位教师。" });
}

export type VisibleTeacher = { id: number; staffId: string; name: string; unit: string | null };

/** A teacher whom the actor may not see looks absent. */
export async function findVisibleTeacher(db: Database, actor: Actor, teacherId: number): Promise<VisibleTeacher> {
  const [teacher] = await prepared<VisibleTeacher>(
    db,
    sql`select id, staff_id as "staffId", name,
          (select units.name from memberships join units on units.id = unit_id
           where person_id = people.id and until_day is null) as unit
        from people where id = ${teacherId} and ${teachersVisibleTo(actor)}`,
  );
  if (!teacher) throw noSuchTeacher();
  return teacher;
}

export type VisibleUnit = { id: number; name: string; path: number[] };

export async function findVisibleUnit(db: Database, actor: Actor, unitId: number): Promise<VisibleUnit> {
  requireRole(actor, "head", "administrator");
  const [unit] = await prepared<VisibleUnit>(
    db,
    sql`select id, name, path from units where id = ${unitId} and ${unitsVisibleTo(actor)}`,
  );
  if (!unit) throw new Refusal("not-found", { en: "There is no such unit.", zh: "找不到这个单位。" });
  return unit;
}
