import { moodleLog } from "@teachline/formats/testing/moodle-logs";
import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { OPERATOR } from "../access/actor";
import { deriveFeedEvidence } from "../feed/derive-feed-evidence";
import { mergePeople } from "../people/merge/merge-people";
import { openCollege } from "../testing/open-college";
import { lockLogDays } from "./lock-log-days";

const day = "2026-03-25";

/** Starts a feed's count of these teachers and then `work`, while the teacher `held` is being counted by a third. */
async function meet(college, staffIds, held, work) {
  const { db } = college.context;
  for (const staffId of staffIds) {
    const id = await college.id(staffId);
    await db.execute(sql`insert into log_actions (teacher_id, occurred_at, day, clock, action, fingerprint, key_id)
                         values (${id}, now(), ${day}, '', 'screencasting', gen_random_uuid(), 1)`);
    await db.execute(sql`insert into feed_backlog (teacher_ids, days) values (array[${id}::int], array[${day}::date])`);
  }
  const waiting = () =>
    college.rows("select from pg_stat_activity where datname = current_database() and wait_event = 'advisory'");
  const running = [];
  await db.transaction(async (tx) => {
    await lockLogDays(tx, [{ teacherId: await college.id(held), day }]);
    for (const start of [() => deriveFeedEvidence(college.context), work]) {
      running.push(start());
      await expect.poll(waiting).toHaveLength(running.length);
    }
  });
  await Promise.all(running);
  const [{ teachers }] = await college.rows(
    "select count(distinct teacher_id)::int as teachers from evidence where voided_at is null",
  );
  return teachers;
}

test("a roster that brings in several teachers' held actions does not deadlock with a feed", async () => {
  const college = await openCollege({ roster: "staff_id,name\nA,Teacher A\nB,Teacher B\nC,Teacher C" });
  await college.import("logs", moodleLog([51, 52].map((id) => ({ id, name: `User ${id}` }))));
  const roster = "staff_id,name,platform_id\nC,Teacher C,51\nA,Teacher A,52";
  expect(await meet(college, ["A", "B", "C"], "B", () => college.import("roster", roster))).toBe(3);
});

test("a merge does not deadlock with a feed that is counting both records", async () => {
  const college = await openCollege({ roster: "staff_id,name\nA,Teacher A\nB,Teacher B\nC,Teacher C" });
  const ids = { keptId: await college.id("A"), otherId: await college.id("C") };
  expect(await meet(college, ["A", "B", "C"], "B", () => mergePeople(college.context, OPERATOR, ids))).toBe(2);
});
