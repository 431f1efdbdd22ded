import type { Database } from "@teachline/db/connect";
import { select } from "@teachline/db/query";
import { sql } from "drizzle-orm";

type Known = { id: number; staffId: string };

/** The staff ids of records that were merged into these people, and that nobody has been given since. */
export function loadFormerStaffIds(db: Database): Promise<(Known & { presentId: string })[]> {
  return select(
    db,
    sql`select person_id as id, value as "staffId", staff_id as "presentId" from identities join people on people.id = person_id
        where state = 'merged' and kind = 'staff-id' and not exists (select from people where lower(staff_id) = lower(value))`,
  );
}

/** Finds one of these people by a present or a former staff id, in any letter case. */
export async function loadStaffLookup<Person extends Known>(
  db: Database,
  people: Person[],
): Promise<(staffId: string) => Person | undefined> {
  const byId = new Map(people.map((person) => [person.id, person]));
  const known = [...(await loadFormerStaffIds(db)), ...people];
  const byStaffId = new Map(known.map(({ id, staffId }) => [staffId.toLowerCase(), byId.get(id)]));
  return (staffId) => byStaffId.get(staffId.toLowerCase());
}
