import { addDays } from "@teachline/domain/calendar";
import { FRAMEWORK_IDS } from "@teachline/domain/frameworks";
import { KEYWORDS } from "@teachline/domain/keywords";
import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { openCollege, SCORES_HEADER } from "../testing/open-college";

const TODAY = "2026-11-20";
const EVENTS_A_DAY = 10_000;
const LIMIT_POINTS = 5;
const ALL = KEYWORDS.map(({ id }) => id);
const ONE_DIMENSION = KEYWORDS.filter(({ dimension }) => dimension === "tool-use").map(({ id }) => id);
const daysAgo = (days) => addDays(TODAY, -days);

/** Every teacher has the same ratings, and "quiet" has no logs to tell them apart. */
async function openRated(staffIds, score, ratedDaysAgo) {
  const everyone = ["quiet", ...staffIds];
  const college = await openCollege({
    today: TODAY,
    roster: `staff_id,name\n${everyone.map((id) => `${id},${id}\n`).join("")}`,
  });
  const ratings = everyone.flatMap((staffId) =>
    ratedDaysAgo.flatMap((ago) =>
      ALL.map((id) => `${staffId},${daysAgo(ago)},observation,${id},${score},1,5,R${ago}\n`),
    ),
  );
  await college.import("scores", SCORES_HEADER + ratings.join(""));
  return college;
}

const importLogs = (college, rows) => college.import("logs", `staff_id,time,action\n${rows.join("\n")}`);

/** By teacher: each level less the quiet teacher's, in every dimension of every framework, on each day. */
async function shifts(college, days) {
  const found = {};
  for (const framework of FRAMEWORK_IDS) {
    for (const asOf of days) {
      const rows = await college.scores({ framework, asOf });
      for (const { staff_id, dimension, level } of rows) {
        const quiet = rows.find((row) => row.staff_id === "quiet" && row.dimension === dimension).level;
        expect(level === null).toBe(quiet === null);
        found[staff_id] = [...(found[staff_id] ?? []), level - quiet];
      }
    }
  }
  return found;
}

const largest = (points) => Math.max(...points.map(Math.abs));

test("ten thousand events in a day, before, with or after ratings, move no dimension by more than 5 points", async () => {
  const floods = { before: [31, ALL], with: [30, ALL], after: [0, ALL], narrow: [0, ["online-quizzes"]] };
  const college = await openRated(Object.keys(floods), 3, [30]);
  const rows = Object.entries(floods).flatMap(([staffId, [ago, actions]]) =>
    Array.from({ length: EVENTS_A_DAY }, (_, n) => `${staffId},${daysAgo(ago)} 09:00,${actions[n % actions.length]}`),
  );
  expect((await importLogs(college, rows)).added).toBe(4 * EVENTS_A_DAY);
  const found = await shifts(college, [daysAgo(31), daysAgo(30), TODAY]);
  for (const staffId of Object.keys(floods)) expect(largest(found[staffId])).toBeLessThanOrEqual(LIMIT_POINTS);
  expect(largest(found.after)).toBeGreaterThan(0.3);
});

test.each([
  ["a low rating before them", 1, [366]],
  ["a high rating after them", 5, [0]],
  ["ratings all through them", 3, [400, 300, 200, 100, 1]],
])(
  "nor does a year of such days, with %s",
  async (_, score, ratedDaysAgo) => {
    // "stopped" is rated while flooding and then falls silent, which is the way to be moved down.
    const floods = { broad: [0, ALL], narrow: [0, ONE_DIMENSION], stopped: [300, ALL] };
    const college = await openRated(Object.keys(floods), score, ratedDaysAgo);
    const rows = Object.entries(floods).flatMap(([staffId, [endedAgo, actions]]) =>
      Array.from({ length: 365 }, (_, day) =>
        actions.map((id) => `${staffId},${daysAgo(endedAgo + day)} 09:00,${id}`),
      ).flat(),
    );
    await importLogs(college, rows);
    // The import gives each keyword one event a day. Raising the counts stands in for importing 11 million more, and
    // overshoots: each keyword gets the whole day's ten thousand.
    await college.rows(sql`update evidence set value = ${EVENTS_A_DAY} where source = 'log'`);
    const found = await shifts(college, [300, 150, 1, 0].map(daysAgo));
    expect(
      await college.rows("select distinct value from evidence where source = 'log' and voided_at is null"),
    ).toEqual([{ value: EVENTS_A_DAY }]);
    for (const staffId of Object.keys(floods)) expect(largest(found[staffId])).toBeLessThanOrEqual(LIMIT_POINTS);
  },
  120_000,
);

test("ordinary use raises a level, and viewing does not", async () => {
  const college = await openRated(["user", "viewer"], 3, [90]);
  const week = [
    "quiz created",
    "assignment graded",
    "forum post created",
    "class poll run",
    "file created",
    "quiz report viewed",
  ];
  const rows = Array.from({ length: 12 }, (_, weeks) =>
    week.flatMap((action, day) => [
      ...Array(3).fill(`user,${daysAgo(weeks * 7 + (day % 5))} 09:00,${action}`),
      `viewer,${daysAgo(weeks * 7 + day)} 09:00,Course viewed`,
    ]),
  ).flat();
  await importLogs(college, rows);
  const found = await shifts(college, [TODAY]);
  expect(Math.max(...found.user)).toBeGreaterThan(0.5);
  expect(Math.min(...found.user)).toBeGreaterThanOrEqual(0);
  expect(largest(found.viewer)).toBe(0);
});
