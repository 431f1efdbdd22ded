import { countIgnored } from "@teachline/domain/import-plan";
import { moodleLog } from "@teachline/formats/testing/moodle-logs";
import { expect, test } from "vitest";
import { mergePeople } from "../../people/merge/merge-people";
import { matchIdentity } from "../../people/waiting/decide-identity";
import { openCollege } from "../../testing/open-college";

const roster = "staff_id,name,platform_id,role\nT2,Teacher Two,58,teacher\nT3,王伟,,teacher\nA1,Admin,,administrator";
const stored = (college) =>
  college.rows("select staff_id, day, action from log_actions join people on id = teacher_id order by 1, 2, 3");
const waiting = (college) => college.rows("select kind, value, label from identities order by value");

test("a teacher's work is stored, and nothing of students, addresses or descriptions", async () => {
  const college = await openCollege({ roster });
  const student = { id: 987654, name: "Sam Student" };
  const report = await college.import(
    undefined,
    moodleLog([
      { name: "Two, T." },
      { does: "graded", affected: student.name },
      { ...student, does: "post" },
      { ...student, does: "plugin" },
      { ...student, does: "gradebook", on: student.id },
    ]),
  );
  expect(report).toMatchObject({ added: 2, waiting: 0, reading: { format: { id: "moodle-log" }, sampleRows: [] } });
  expect(countIgnored(report.ignored)).toBe(3);
  expect(await stored(college)).toEqual([
    { staff_id: "T2", day: "2026-03-25", action: "assignment graded" },
    { staff_id: "T2", day: "2026-03-25", action: "quiz created" },
  ]);
  expect(JSON.stringify(report) + (await college.dump())).not.toMatch(/Sam Student|\b987654\b|192\.0\.2|user with id/i);
});

test("downloads cut in the middle of a minute, sorted the other way or written otherwise count each event once", async () => {
  const college = await openCollege({ roster });
  // The last two are the same in every column.
  const events = [1, 2, 3, 4, 4].map((on) => ({ does: "graded", on }));
  expect(await college.import("logs", moodleLog(events.slice(0, 2)))).toMatchObject({ added: 2 });
  expect(await college.import("logs", moodleLog(events.slice(1, 4)))).toMatchObject({ added: 2, repeated: 1 });
  const whole = moodleLog(events.toReversed(), { language: "zh", times: "chinese", course: true });
  expect(await college.import("logs", whole)).toMatchObject({ added: 1, repeated: 4 });
  expect(await college.rows("select distinct day, value from evidence where voided_at is null")).toEqual([
    { day: "2026-03-25", value: 5 },
  ]);
});

test("a missing year is asked for every time, and the log may cross New Year", async () => {
  const college = await openCollege({ roster });
  const log = moodleLog([{ time: "2 Jan, 09:00" }, { time: "30 Dec, 09:00" }]);
  const asksYear = { stop: { need: { choice: "settings", names: ["year"] } } };
  await expect(college.import("logs", log)).rejects.toMatchObject(asksYear);
  await expect(college.import("logs", log, { mapping: { settings: { year: "26" } } })).rejects.toMatchObject(asksYear);
  await college.import("logs", log, { mapping: { settings: { year: "2026" } } });
  expect((await stored(college)).map(({ day }) => day)).toEqual(["2025-12-30", "2026-01-02"]);
  await expect(college.import("logs", log)).rejects.toMatchObject(asksYear);
});

test("a name finds a teacher, but gives them neither a student's posts nor another teacher's work", async () => {
  const college = await openCollege({ roster });
  await college.import(
    "logs",
    moodleLog([
      { id: 70, name: "王伟", does: "post" },
      { id: 900, name: "王伟", does: "post", on: 2 },
      { id: 70, name: "王伟" },
      { id: 71, name: "Teacher Two" },
    ]),
  );
  expect(await stored(college)).toMatchObject([
    { staff_id: "T3", action: "forum post created" },
    { staff_id: "T3", action: "quiz created" },
  ]);
  expect(await waiting(college)).toEqual([{ kind: "platform-id", value: "71", label: "Teacher Two" }]);
});

test("a row without an id belongs to the one person in the log who has its name", async () => {
  const college = await openCollege({ roster });
  const report = await college.import(
    "logs",
    moodleLog([
      { name: "T. Two", description: "" },
      { name: "T. Two", does: "view" },
    ]),
  );
  expect(report).toMatchObject({ added: 1, waiting: 0 });
});

test("someone unknown who teaches waits, and matching them brings in what a second import would", async () => {
  const college = await openCollege({ roster });
  const stranger = { id: 80, name: "W. Wang" };
  const log = moodleLog([stranger, stranger, { ...stranger, does: "post" }]);
  expect(await college.import("logs", log)).toMatchObject({ added: 0, waiting: 3 });
  const [{ id }] = await college.rows("select id from identities");
  await matchIdentity(college.context, await college.as("A1"), { id, personId: await college.id("T3") });
  expect(await stored(college)).toHaveLength(3);
  expect(await college.import("logs", log)).toMatchObject({ added: 0, repeated: 3, waiting: 0 });
});

test("a student who rates a classmate is not listed, nor taken for the teacher of that name", async () => {
  const college = await openCollege({ roster });
  const report = await college.import(
    "logs",
    moodleLog([
      { id: 900, name: "王伟", does: "gradebook", on: 901, affected: "Sam Student" },
      { id: 900, name: "王伟", does: "submitted" },
      { id: 901, name: "Sam Student", does: "gradebook", on: 902, affected: "Kim Student" },
      { id: 80, name: "New Teacher", does: "gradebook", on: 902, affected: "Kim Student" },
    ]),
  );
  expect(report).toMatchObject({ added: 0, waiting: 1 });
  expect(await waiting(college)).toEqual([{ kind: "platform-id", value: "80", label: "New Teacher" }]);
});

test("a name that holds the word for logging in as someone else is still a name", async () => {
  const college = await openCollege({ roster });
  const names = ["张作为", "作为 张", "管理员作为张作为"];
  const report = await college.import("logs", moodleLog(names.map((name, on) => ({ name, on }))));
  expect(report).toMatchObject({ added: 2, ignored: [{ count: 1 }] });
});

test("the Moodle id of a record that was merged away outlasts the next import of the same roster", async () => {
  const college = await openCollege({ roster });
  const ids = { keptId: await college.id("T3"), otherId: await college.id("T2") };
  await mergePeople(college.context, await college.as("A1"), ids);
  await college.import("roster", roster);
  await college.import("logs", moodleLog([{ does: "post" }]));
  expect(await stored(college)).toMatchObject([{ staff_id: "T3", action: "forum post created" }]);
});
