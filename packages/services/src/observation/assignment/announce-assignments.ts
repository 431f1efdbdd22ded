import type { Database } from "@teachline/db/connect";
import { integers, select } from "@teachline/db/query";
import { sql } from "drizzle-orm";
import { announceRooms } from "../../live/announce";

/** Moves the open pages of these teachers' heads. */
export async function announceAssignments(tx: Database, teacherIds: number[]): Promise<void> {
  const units = await select<{ id: number }>(
    tx,
    sql`select distinct unnest(path) as id from memberships join units on units.id = unit_id
        where person_id = any(${integers(teacherIds)}) and until_day is null`,
  );
  await announceRooms(
    tx,
    units.map(({ id }) => `unit:${id}` as const),
  );
}
