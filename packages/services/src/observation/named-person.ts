import { type SQL, sql } from "drizzle-orm";

export type NamedPerson = { id: number; name: string; staffId: string };

/** The `NamedPerson` with an id, as JSON. */
export function namedPerson(personId: SQL): SQL {
  return sql`(select json_build_object('id', named.id, 'name', named.name, 'staffId', named.staff_id)
    from people named where named.id = ${personId})`;
}
