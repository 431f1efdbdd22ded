import { sql } from "drizzle-orm";
import { expect, onTestFinished, test } from "vitest";
import { groupCommit } from "./group-commit";
import { select } from "./query";
import { createDatabase } from "./testing/create-database";

test("a connection that breaks just as a transaction begins is given back to the pool", async () => {
  const { db, pool, close } = await createDatabase();
  onTestFinished(close);
  pool.once("acquire", (client) => client.connection.stream.destroy());
  await expect(db.transaction(async () => {})).rejects.toThrow("begin");
  await expect.poll(() => pool.totalCount - pool.idleCount, { timeout: 3000 }).toBe(0);
  expect(await db.transaction((tx) => select(tx, sql`select 1 as one`))).toEqual([{ one: 1 }]);
});

test("when a shared transaction fails, none of its writes is acknowledged, and later ones go on", async () => {
  const { db, close } = await createDatabase();
  onTestFinished(close);
  await db.execute(sql`create table numbers (value int check (value > 0))`);
  const save = groupCommit(db, async (tx, values) => {
    for (const value of values) await tx.execute(sql`insert into numbers values (${value})`);
    return values.map(() => null);
  });
  const outcomes = await Promise.allSettled([1, 2, -3].map(save));
  await save(4);
  expect(outcomes.map((outcome) => outcome.status)).toEqual(["fulfilled", "rejected", "rejected"]);
  expect(await select(db, sql`select value from numbers order by 1`)).toEqual([{ value: 1 }, { value: 4 }]);
});
