import { randomUUID } from "node:crypto";
import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { addLogActions } from "../../evidence/add-log-actions";
import { countLogActions } from "../../evidence/count-log-actions";
import { fingerprint } from "../../evidence/fingerprint";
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

test("logs that overlap count once", async () => {
  const college = await openCollege();
  expect(await college.import("logs", longLog(0, 2000))).toMatchObject({ added: 2000, repeated: 0 });
  expect(await college.import("logs", longLog(1000, 4000))).toMatchObject({ added: 2000, repeated: 1000 });
  expect(await counted(college)).toBe(3200);
  expect(await countLogActions(college.context.db)).toEqual([
    { action: "screencasting", count: 3200 },
    { action: 'a\\b "c" signed in', count: 800 },
  ]);
});

test("a log of several segments is stored whole, whichever way each goes in", { timeout: 60_000 }, async () => {
  const college = await openCollege();
  // Rows with ids fill a segment soonest.
  const log = (to) =>
    longLog(0, to)
      .replace(/^(.*?,(.*?),.*)$/gm, "$1,$2")
      .replace("action,time", "action,id");
  await college.import("logs", log(1000));
  const withReusedId = `${log(45_000)}\n007,2026-02-01 09:00,screencasting,2026-01-01T00:00:00.000Z`;
  expect(await college.import("logs", withReusedId, { skipBadRows: true })).toMatchObject({
    added: 44_000,
    repeated: 1000,
    problems: [{ row: 45_002 }],
  });
  expect(await counted(college)).toBe(36_000);
});

test("an action is stored as it was written, under the identity that earlier releases gave it", async () => {
  const college = await openCollege();
  const rows = ["T2,1999-12-31T23:59:59.250Z,录制微课", ...Array(2).fill('T2,2026-03-05T14:30:07+08:00,"A ""b"" \\"')];
  await college.import("logs", ["staff_id,time,action", ...rows].join("\n"));
  const stored = await college.rows(
    `select (extract(epoch from occurred_at) * 1000)::float8 as ms, clock, action, replace(fingerprint::text, '-', '') as id
     from log_actions`,
  );
  const expected = (clock, action, occurrence) => ({
    ms: Date.parse(clock),
    clock,
    action,
    id: fingerprint([clock, action.toLowerCase(), occurrence]),
  });
  expect(stored).toEqual([
    expected("1999-12-31T23:59:59.250Z", "录制微课", 1),
    expected("2026-03-05T06:30:07.000Z", 'A "b" \\', 1),
    expected("2026-03-05T06:30:07.000Z", 'A "b" \\', 2),
  ]);
});

test("an action needs its teacher, and goes with them even if it is being stored as they are deleted", async () => {
  const college = await openCollege();
  const { db } = college.context;
  const teacherId = await college.id("T2");
  const insert = (id) => sql`insert into log_actions (teacher_id, occurred_at, day, clock, action, fingerprint)
                             values (${id}, now(), '2026-03-05', '', 'x', ${randomUUID()})`;
  const violation = { cause: { code: "23503" } };
  await db.execute(insert(teacherId));
  await expect(db.execute(insert(9999))).rejects.toMatchObject(violation);
  await expect(db.execute(sql`update log_actions set teacher_id = 9999`)).rejects.toMatchObject(violation);
  let deleting: Promise<unknown>;
  await db.transaction(async (tx) => {
    await tx.execute(insert(teacherId));
    deleting = college.rows(`delete from people where id = ${teacherId}`);
    await expect
      .poll(() =>
        college.rows("select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'"),
      )
      .toHaveLength(1);
  });
  await deleting;
  expect([await college.rows("select from log_actions"), await countLogActions(db)]).toEqual([[], []]);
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
