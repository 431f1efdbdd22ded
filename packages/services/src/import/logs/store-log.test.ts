import { randomUUID } from "node:crypto";
import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { addLogActions } from "../../evidence/add-log-actions";
import { countLogActions } from "../../evidence/count-log-actions";
import { deriveDays, rederiveLogEvidence, removeLogActions } from "../../evidence/rederive-log-evidence";
import { openCollege } from "../../testing/open-college";

const STAFF = ["007", "T2", "T3", "T4"];
const ACTIONS = ["screencasting", '"a\\b ""c"" signed in"'];

/** Rows `from` to `to` of a log with an action every ten minutes. */
function longLog(from, to) {
  const lines = Array.from({ length: to - from }, (_, at) => {
    const row = from + at;
    return `${STAFF[row % 4]},${new Date(Date.UTC(2026, 0, 1, 0, 10 * row)).toISOString()},${ACTIONS[row % 5 ? 0 : 1]}`;
  });
  return ["staff_id,time,action", ...lines].join("\n");
}

const counted = async (college) =>
  (await college.rows("select coalesce(sum(value), 0) as sum from evidence where voided_at is null"))[0].sum;

test("long logs that overlap count once, whichever way their segments go in", { timeout: 60_000 }, async () => {
  const college = await openCollege();
  expect(await college.import("logs", longLog(0, 4000))).toMatchObject({ added: 4000, repeated: 0 });
  expect(await college.import("logs", longLog(3000, 32_000))).toMatchObject({ added: 28_000, repeated: 1000 });
  expect(await counted(college)).toBe(25_600);
  expect(await countLogActions(college.context.db)).toEqual([
    { action: "screencasting", count: 25_600 },
    { action: 'a\\b "c" signed in', count: 6400 },
  ]);
});

test("evidence follows actions that are removed and rules that change", async () => {
  const college = await openCollege();
  const { db } = college.context;
  await college.import("logs", longLog(0, 100));
  const keywordsOf = (action) => (action === "screencasting" ? [action] : []);
  const teacherId = await college.id("T2");
  const { removed, changes } = await db.transaction((tx) =>
    removeLogActions(tx, sql`teacher_id = ${teacherId}`, keywordsOf),
  );
  expect([removed, changes, await counted(college)]).toEqual([25, [{ teacherId, fromDay: null }], 60]);
  expect((await countLogActions(db))[0].count).toBe(60);
  expect(await db.transaction((tx) => rederiveLogEvidence(tx, "everyone", keywordsOf))).toEqual([]);
  await db.transaction((tx) => rederiveLogEvidence(tx, "everyone", () => ["video-editing"]));
  expect(await college.rows("select target, sum(value) from evidence where voided_at is null group by 1")).toEqual([
    { target: "video-editing", sum: 75 },
  ]);
});

test("while long work counts earlier weeks, today's action is stored, and one of those weeks waits and is not lost", async () => {
  const college = await openCollege();
  const { db } = college.context;
  const teacherId = await college.id("T2");
  const keywordsOf = () => ["screencasting"];
  const add = (tx, day) =>
    addLogActions(
      tx,
      [{ teacherId, time: new Date(day), clock: day, day, action: "x", fingerprint: randomUUID() }],
      keywordsOf,
      null,
    );
  let late: Promise<unknown>;
  await db.transaction(async (tx) => {
    await tx.execute(sql`insert into log_actions (teacher_id, occurred_at, day, clock, action, fingerprint)
                         values (${teacherId}, now(), '2026-03-05', '', 'x', ${randomUUID()})`);
    await deriveDays(tx, [{ day: "2026-03-05", teacherIds: [...Array(600).keys()] }], keywordsOf, null);
    late = db.transaction((other) => add(other, "2026-03-05"));
    await expect
      .poll(() =>
        college.rows("select from pg_stat_activity where datname = current_database() and wait_event = 'advisory'"),
      )
      .toHaveLength(1);
    expect(await db.transaction((other) => add(other, "2026-11-20"))).toMatchObject({ added: 1 });
  });
  await late;
  expect(await college.rows("select day, value from evidence where voided_at is null order by 1")).toEqual([
    { day: "2026-03-05", value: 2 },
    { day: "2026-11-20", value: 1 },
  ]);
});

test("a log of days that a feed has sent too is warned of", async () => {
  const college = await openCollege();
  const log = (time) => `staff_id,time,action\nT2,${time},screencasting`;
  expect(await college.import("logs", log("2026-03-05 09:00"))).toMatchObject({ notes: [] });
  await college.rows("update log_actions set key_id = 1, import_id = null");
  expect(await college.import("logs", log("2026-03-06 09:00"))).toMatchObject({ notes: [] });
  expect((await college.import("logs", log("2026-03-05 10:00"))).notes[0].en).toMatch(/2026-03-05.*count twice/);
});
