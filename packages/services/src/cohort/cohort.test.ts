import { monthEnd, monthStart, monthsBetween } from "@teachline/domain/calendar";
import { expect, test } from "vitest";
import { OPERATOR } from "../access/actor";
import { movePerson } from "../people/move-person";
import { openCollege, SCORES_HEADER } from "../testing/open-college";
import { listActivity } from "./list-activity";
import { listAttributes } from "./list-attributes";
import { cohortTeachersInput, listCohortTeachers } from "./list-teachers";
import { overviewInput, readOverview } from "./read-overview";

async function openScoredCollege() {
  const college = await openCollege();
  await college.import(
    "scores",
    `${SCORES_HEADER}007,2025-02-10,observation,tool-use,2,1,5,R1
007,2025-12-10,observation,tool-use,4,1,5,R1
T2,2025-11-10,self,tool-use,5,1,5,
T4,2025-03-10,observation,tool-use,1,1,5,R1`,
  );
  await college.catchUp();
  const unitId = await college.unit("Institution");
  return {
    ...college,
    overview: (input = {}) => readOverview(college.context, OPERATOR, overviewInput.parse({ unitId, ...input })),
    teachers: (actor, input = {}) =>
      listCohortTeachers(college.context, actor, cohortTeachersInput.parse({ unitId, ...input })),
    level: async (staffId, asOf) => (await college.scores({ asOf })).find((row) => row.staff_id === staffId).level,
  };
}

test("the page opens on the period that has evidence, with the mean of the teachers' own levels", async () => {
  const college = await openScoredCollege();
  const overview = await college.overview();
  expect(overview.period).toEqual({ from: "2025-02-01", to: "2025-12-31", comparedWith: "2025-06-30" });
  const [seven, two, four] = await Promise.all(
    ["007", "T2", "T4"].map((staffId) => college.level(staffId, "2025-12-31")),
  );
  expect(overview).toMatchObject({ teachers: 4, coverage: { rated: 3, observation: 2, self: 1, log: 0 } });
  expect(overview.dimensions[0]).toMatchObject({ count: 3, mean: expect.closeTo((seven + two + four) / 3, 2) });
  expect(overview.dimensions[0].percentiles[2]).toBeCloseTo([seven, two, four].sort((a, b) => a - b)[1], 2);
  expect(overview.dimensions[1]).toMatchObject({ count: 0, mean: null, change: null, percentiles: null });
  expect(overview.trend.map((sample) => sample.counts[0])).toEqual([1, 2, 2, 2, 2, 2, 2, 2, 2, 3, 3]);
  expect(overview.trend.at(-1).means[0]).toBeCloseTo(overview.dimensions[0].mean, 3);
  expect(overview.groups.map((group) => [group.name, group.teachers])).toEqual([
    ["Arts", 1],
    ["Engineering", 3],
  ]);
});

test("a change counts only teachers who had a level on both days", async () => {
  const college = await openScoredCollege();
  const { groups } = await college.overview();
  const own = (await college.level("007", "2025-12-31")) - (await college.level("007", "2025-06-30"));
  expect(groups[1].dimensions[0]).toMatchObject({ count: 2, change: expect.closeTo(own, 2) });
});

test("moving and leaving change no past figure", async () => {
  const college = await openScoredCollege();
  const before = await college.overview();
  await movePerson(college.context, OPERATOR, {
    personId: await college.id("007"),
    unitId: await college.unit("Arts"),
    day: "2026-06-01",
  });
  await movePerson(college.context, OPERATOR, { personId: await college.id("T2"), unitId: null, day: "2026-06-01" });
  await college.import("roster", "staff_id,name,department\nN1,Newcomer,Engineering");
  expect(await college.overview({ to: before.period.to })).toEqual(before);
  const now = await college.overview();
  expect(now.period.to).toBe("2026-11-20");
  expect(now.groups.map((group) => [group.name, group.teachers])).toEqual([
    ["Arts", 2],
    ["Engineering", 2],
  ]);
  const may = now.trendDays.indexOf("2026-05-31");
  expect([may, may + 1].map((index) => now.groups[0].trend[index].counts[0])).toEqual([1, 2]);

  // The old head keeps the unit's past figures, but no longer sees the people.
  const head = await college.as("H1");
  const unitId = await college.unit("Engineering");
  expect((await college.teachers(head, { unitId, to: "2025-12-01" })).rows.map((row) => row.staffId)).toEqual(["T3"]);
  expect(await listActivity(college.context, head, { unitId })).toEqual([]);
});

test("roster attributes group and filter, unless they tell individuals apart", async () => {
  const college = await openScoredCollege();
  await college.import("roster", "staff_id,name,phone\n007,A,1\nT2,B,2\nT3,C,3\nT4,D,4");
  expect(await listAttributes(college.context, OPERATOR, { unitId: await college.unit("Institution") })).toEqual([
    { name: "campus", values: ["North", "South"] },
  ]);
  const { groups } = await college.overview({ groupBy: "campus" });
  expect(groups.map((group) => [group.name, group.dimensions[0].count])).toEqual([
    ["North", 2],
    ["South", 1],
  ]);
  expect(await college.overview({ filters: [{ attribute: "campus", value: "South" }] })).toMatchObject({ teachers: 2 });
  await expect(college.overview({ groupBy: "phone" })).rejects.toMatchObject({ kind: "invalid" });
});

test("the teacher list is in name order, pinyin for Chinese, and can show who lacks a recent rating", async () => {
  const college = await openScoredCollege();
  await college.import("roster", "staff_id,name\n007,张老师\nT2,李老师\nT3,安老师\nT4,王老师");
  const { rows } = await college.teachers(OPERATOR);
  expect(rows.map((row) => [row.name, row.sittings, row.ratedOn])).toEqual([
    ["安老师", 0, null],
    ["李老师", 1, "2025-11-10"],
    ["王老师", 1, "2025-03-10"],
    ["张老师", 2, "2025-12-10"],
  ]);
  expect(rows[0].dimensions[0].estimate).toBeNull();
  expect(rows[3].dimensions[0].estimate.level).toBeCloseTo(await college.level("007", "2025-12-31"), 2);
  const unrated = await college.teachers(OPERATOR, { unrated: true, to: "2026-06-01" });
  expect(unrated.rows.map((row) => row.staffId)).toEqual(["T3", "T4"]);
  expect((await college.teachers(OPERATOR, { search: "%" })).total).toBe(0);
});

test("someone added later counts in the past from their first evidence", async () => {
  const college = await openScoredCollege();
  await college.import("roster", "staff_id,name,department\nN1,Latecomer,Arts");
  await college.import("scores", `${SCORES_HEADER}N1,2025-08-10,observation,tool-use,3,1,5,R1`);
  await college.catchUp();
  expect(await college.overview({ to: "2025-07-01" })).toMatchObject({ teachers: 4 });
  expect(await college.overview()).toMatchObject({ teachers: 5, period: { to: "2025-12-31" } });
});

test("with half-year terms, every month is compared with the one six before it", async () => {
  const college = await openScoredCollege();
  for (const month of monthsBetween("2025-11-01", "2026-10-01")) {
    expect((await college.overview({ to: month })).period.comparedWith).toBe(monthEnd(monthStart(month, -6)));
  }
});

test("a unit is catching up while evidence about its own teachers is late", async () => {
  const college = await openScoredCollege();
  await college.observe("T4", "2026-11-20", 3);
  const [arts, engineering] = [await college.unit("Arts"), await college.unit("Engineering")];
  await expect.poll(async () => (await college.overview({ unitId: arts })).catchingUp).toBe(true);
  expect((await college.overview({ unitId: engineering })).catchingUp).toBe(false);
  await college.catchUp();
  expect((await college.overview({ unitId: arts })).catchingUp).toBe(false);
});

test("a unit with recent evidence opens on today, and one teacher's old rating does not stretch the period", async () => {
  const college = await openCollege({
    roster: `staff_id,name\n${Array.from({ length: 20 }, (_, index) => `T${index},Teacher`).join("\n")}`,
  });
  const ratings = Array.from(
    { length: 20 },
    (_, index) => `T${index},${index ? "2026-09-10" : "2018-03-05"},observation,tool-use,3,1,5,R1`,
  );
  await college.import("scores", SCORES_HEADER + ratings.join("\n"));
  await college.catchUp();
  const open = (input) => readOverview(college.context, OPERATOR, overviewInput.parse({ unitId: 1, ...input }));
  expect(await open({})).toMatchObject({
    period: { from: "2025-09-01", to: "2026-11-20" },
    available: { from: "2018-03-01" },
  });
  expect((await open({ from: "2010-01-01" })).period.from).toBe("2018-03-01");
});
