import type { Database } from "@teachline/db/connect";
import { only, select } from "@teachline/db/query";
import type { ActionCount } from "@teachline/domain/log-rules/tally-rules";
import { sql } from "drizzle-orm";

/** How often each action is stored, the most frequent first. Its cost does not grow with the log. */
export async function countLogActions(db: Database, limit: number | null = null): Promise<ActionCount[]> {
  // The tallies of connections that have closed are gathered up on the way, so the table stays small.
  await db.execute(sql`
    with closed as (
      delete from log_tallies where (action, writer) in (
        select action, writer from log_tallies
        where writer <> 0 and writer not in (select pid from pg_stat_activity) for update skip locked)
      returning action, count)
    insert into log_tallies (action, writer, count) select action, 0, sum(count) from closed group by 1 order by 1
    on conflict (action, writer) do update set count = log_tallies.count + excluded.count`);
  return select<ActionCount>(
    db,
    sql`select action, sum(count)::float8 as count from log_tallies group by 1 having sum(count) > 0
        order by 2 desc, 1 limit ${limit}`,
  );
}

/** How many actions are stored in all. */
export async function totalLogActions(db: Database): Promise<number> {
  const query = sql`select coalesce(sum(count), 0)::float8 as total from log_tallies`;
  return only(await select<{ total: number }>(db, query)).total;
}
