import type { Database } from "@teachline/db/connect";
import { prepared } from "@teachline/db/query";
import { Refusal } from "@teachline/domain/refusal";
import type { Role } from "@teachline/domain/roles";
import { sql } from "drizzle-orm";
import { isMember } from "../people/membership";

export type Grant = { role: Role; unitId: number };

/** Someone signed in. */
export type Person = { kind: "person"; id: number; staffId: string; name: string; grants: Grant[] };

/** Whoever runs a command on the server. They can read the database itself, so nothing is kept from them. */
export const OPERATOR = { kind: "operator", id: null } as const;

export type Actor = Person | typeof OPERATOR;

/** Null for someone who has left, as access ends with membership, or whose account is disabled. */
export async function loadPerson(db: Database, personId: number): Promise<Person | null> {
  const [found] = await prepared<Omit<Person, "kind">>(
    db,
    sql`select id, staff_id as "staffId", name, to_json(array(
          select json_build_object('role', role, 'unitId', unit_id) from grants where person_id = people.id)) as grants
        from people where id = ${personId} and ${isMember(sql`people.id`)}
          and not exists (select from disabled_people where person_id = people.id)`,
  );
  return found ? { kind: "person", ...found } : null;
}

export function hasRole(actor: Actor, ...roles: Role[]): boolean {
  return actor.kind === "operator" || actor.grants.some((grant) => roles.includes(grant.role));
}

export function requireRole(actor: Actor, ...roles: Role[]): void {
  if (hasRole(actor, ...roles)) return;
  throw new Refusal("forbidden", { en: "Your role does not allow this.", zh: "您的角色无权进行此操作。" });
}
