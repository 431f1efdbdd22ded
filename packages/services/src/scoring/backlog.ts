import type { Database } from "@teachline/db/connect";
import { integers, only, select } from "@teachline/db/query";
import { sql } from "drizzle-orm";

/** A condition on a row of `scoring_queue`: it has waited long enough for pages to say so. */
export const IS_LATE = sql`run_at < now() - interval '0.5 seconds'`;

/** Counts the teachers who still wait for changes that were queued when it was taken. Later changes do not count. */
export type Backlog = () => Promise<number>;

/** Of these teachers, or of everyone. */
export async function takeBacklog(db: Database, teacherIds?: number[]): Promise<Backlog> {
  const { last } = only(await select<{ last: string | null }>(db, sql`select max(id) as last from scoring_queue`));
  const theirs = teacherIds ? sql`teacher_id = any(${integers(teacherIds)})` : sql`true`;
  const waiting = sql`select count(distinct teacher_id)::int from scoring_queue where id <= ${last} and ${theirs}`;
  return async () => (last === null ? 0 : only(await select<{ count: number }>(db, waiting)).count);
}
