import { expect, test } from "vitest";
import { openCollege, ROSTER } from "../../testing/open-college";
import { importFile } from "../import-file";

const without = (...ids) =>
  ROSTER.split("\n")
    .filter((line) => !ids.includes(line.split(",")[0]))
    .join("\n");
const answering = (settings, more) => ({ mapping: { settings }, ...more });
const ids = (list) => list.people.map((person) => person.staffId).sort();
const leavers = (college) =>
  college.rows(`select staff_id, max(until_day) as day from people join memberships on person_id = people.id
    group by 1 having bool_and(until_day is not null) order by 1`);

test("a preview names who joins, moves and is missing, and by default nobody missing leaves", async () => {
  const college = await openCollege();
  const file = `${without("T2", "T4")}T4,Teacher Four,,Engineering > Robotics,teacher,South\nN1,New One,,Arts,teacher,`;
  const { roster, reading } = await college.import("roster", file);
  expect(roster).toMatchObject({
    joins: { count: 1, people: [{ staffId: "N1", unit: "Arts" }] },
    moves: { count: 1, people: [{ staffId: "T4", from: "Arts", unit: "Robotics" }] },
    missing: { count: 1, people: [{ staffId: "T2", unit: "Welding" }] },
    leaves: { count: 0 },
  });
  expect(reading.questions).toMatchObject([{ name: "roster", value: "part", needed: false }]);
  expect(await leavers(college)).toEqual([]);
});

test("a whole roster ends the access of those it lacks, changes no score, and its answer is not remembered", async () => {
  const college = await openCollege();
  await college.observe("T2", "2026-03-05", 3);
  const scores = await college.scores({ asOf: "2026-11-19" });
  expect(
    ids(
      (await college.import("roster", without("T2"), answering({ roster: "whole" }, { dryRun: true }))).roster.leaves,
    ),
  ).toEqual(["T2"]);
  expect(await college.as("T2")).not.toBeNull();
  await college.import("roster", without("T2"), answering({ roster: "whole" }));
  expect(await college.as("T2")).toBeNull();
  expect(await college.scores({ asOf: "2026-11-19" })).toEqual(scores);
  await college.import("roster", without("T2", "T3"));
  expect(await leavers(college)).toEqual([{ staff_id: "T2", day: "2026-11-20" }]);
});

test("most of the college leaves only when its number is typed, and nobody while a row is bad", async () => {
  const college = await openCollege();
  const arts = without("007", "T2", "T3", "H1", "A1");
  expect((await college.import("roster", arts, answering({ roster: "whole" }))).notes[0].en).toMatch(/More than half/);
  const damaged = ROSTER.replace("T2,Teacher Two,,", "T2,Teacher Two,nonsense,");
  expect(
    (await college.import("roster", damaged, answering({ roster: "whole" }, { skipBadRows: true }))).notes[0].en,
  ).toMatch(/bad row/);
  expect(await leavers(college)).toEqual([]);
  const { roster } = await college.import("roster", arts, answering({ roster: "whole", missing: "5" }));
  expect([ids(roster.leaves), ids(roster.spared)]).toEqual([["007", "H1", "T2", "T3"], ["A1"]]);
});

test("the importer never leaves, though another administrator may", async () => {
  const college = await openCollege({ roster: `${ROSTER}A2,Administrator Two,,,administrator,` });
  const input = { fileName: "roster.csv", ...answering({ roster: "whole" }) };
  const { roster } = await importFile(college.context, await college.as("A1"), input, Buffer.from(without("A1")));
  expect([ids(roster.leaves), ids(roster.spared)]).toEqual([["A2"], ["A1"]]);
});

test("a status or a leaving date counts, unless the date is still to come", async () => {
  const college = await openCollege();
  const file = `工号,姓名,在职状态,离职日期
007,Teacher Seven,离职,
T2,Teacher Two,,2026年6月30日
T3,Teacher Three,inactive,2027-02-01
T4,Teacher Four,在职,2020-01-01
O1,Observer One,兼职,
X1,Long Gone,退休,
X2,Gone Too,退休,2025-07-01`;
  expect(await college.import("roster", file)).toMatchObject({ added: 1, ignored: [{ count: 1 }] });
  expect(await leavers(college)).toEqual([
    { staff_id: "007", day: "2026-11-20" },
    { staff_id: "T2", day: "2026-06-30" },
    { staff_id: "X2", day: "2025-07-01" },
  ]);
  expect(await college.rows("select staff_id from people where attributes ? '在职状态'")).toEqual([{ staff_id: "O1" }]);
  expect(await college.import("roster", file)).toMatchObject({ added: 0, updated: 0 });
});

test("a leaver who reappears comes back only when asked for, and without their old powers", async () => {
  const college = await openCollege({ roster: `${ROSTER}A2,Administrator Two,,Arts,administrator;teacher,` });
  await college.import("roster", ROSTER, answering({ roster: "whole" }));
  college.clock.today = "2026-12-01";
  const file = "staff_id,name,department\nA2,Administrator Two,Arts";
  expect(ids((await college.import("roster", file)).roster.stayAway)).toEqual(["A2"]);
  expect(await college.as("A2")).toBeNull();
  expect(ids((await college.import("roster", file, answering({ leavers: "back" }))).roster.returns)).toEqual(["A2"]);
  expect((await college.as("A2")).grants).toMatchObject([{ role: "teacher" }]);
  expect(
    await college.rows(
      `select from_day, until_day from memberships where person_id = ${await college.id("A2")} order by id`,
    ),
  ).toEqual([
    { from_day: null, until_day: "2026-11-20" },
    { from_day: "2026-12-01", until_day: null },
  ]);
});
