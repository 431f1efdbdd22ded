import { select } from "@teachline/db/query";
import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { openCollege } from "../testing/open-college";
import { lockWaitingTeachers } from "./claim-teachers";

test("a batch is the lane's oldest free teachers, found without reading the rest of a queue that has just grown", async () => {
  const { context, rows } = await openCollege();
  await rows("insert into people (staff_id, name) select n, n from generate_series(1000, 2999) n");
  await rows("insert into scoring_queue (teacher_id, live) select id, true from people limit 5");
  await rows("analyze scoring_queue, people");
  await rows("insert into scoring_queue (teacher_id, live) select id, false from people order by id desc");
  const newest = (await rows("select id from people order by id desc limit 6")).map(({ id }) => id);
  await context.db.transaction(async (tx) => {
    const read = sql`select (seq_tup_read + idx_tup_fetch)::int as count from pg_stat_xact_user_tables where relname = 'people'`;
    const [before] = await select(tx, read);
    expect(await lockWaitingTeachers(tx, "bulk", 3)).toEqual(newest.slice(0, 3));
    expect((await select(tx, read))[0].count - before.count).toBeLessThan(10);
    expect(await context.db.transaction((other) => lockWaitingTeachers(other, "bulk", 3))).toEqual(newest.slice(3));
  });
});
