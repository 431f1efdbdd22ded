import type { Database } from "@teachline/db/connect";
import { chunks, prepared } from "@teachline/db/query";
import type { Room } from "@teachline/domain/live";
import { type SQL, sql } from "drizzle-orm";

/** Every server listens here, so a change made by any process reaches every open page, after its commit. */
export const NOTICE_CHANNEL = "teachline";

export type Notice =
  | { topic: "scores"; teacherIds: number[]; unitIds: number[] }
  | { topic: "rooms"; rooms: Room[] }
  /** Roles or memberships changed: of one person, or with null of anybody. */
  | { topic: "access"; personId: number | null };

// A notice may hold 8,000 bytes.
const TEACHERS_PER_NOTICE = 150;
const ROOMS_PER_NOTICE = 300;

export async function announceScores(db: Database, teacherIds: number[]): Promise<void> {
  if (teacherIds.length > 0) await prepared(db, sql`select ${notifyScores(teacherIds)}`);
}

/** An expression that announces scores, for a statement that does other work too. */
export function notifyScores(teacherIds: number[]): SQL {
  const lists = [...chunks(teacherIds, TEACHERS_PER_NOTICE)].map((some) => `{${some}}`);
  return sql`(
    select count(pg_notify(${NOTICE_CHANNEL}, json_build_object('topic', 'scores', 'teacherIds', ids::int[], 'unitIds', array(
      select distinct unnest(path) from memberships join units on units.id = unit_id
      where person_id = any(ids::int[]) and until_day is null))::text))
    from unnest(${sql.param(lists)}::text[]) ids)`;
}

export async function announceRooms(db: Database, rooms: Room[]): Promise<void> {
  if (rooms.length > 0) await prepared(db, sql`select ${notifyRooms(rooms)}`);
}

/** An expression that announces rooms, for a statement that does other work too. */
export function notifyRooms(rooms: Room[]): SQL {
  const notices = [...chunks([...new Set(rooms)], ROOMS_PER_NOTICE)].map((some) =>
    JSON.stringify({ topic: "rooms", rooms: some } satisfies Notice),
  );
  return sql`(select count(pg_notify(${NOTICE_CHANNEL}, notice)) from unnest(${sql.param(notices)}::text[]) notice)`;
}

export async function announceAccess(db: Database, personId: number | null): Promise<void> {
  await announce(db, { topic: "access", personId });
}

async function announce(db: Database, notice: Notice): Promise<void> {
  await prepared(db, sql`select pg_notify(${NOTICE_CHANNEL}, ${JSON.stringify(notice)})`);
}
