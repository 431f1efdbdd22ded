import { countIgnored } from "@teachline/domain/import-plan";
import { expect, test } from "vitest";
import { openCollege } from "../../testing/open-college";

const LOG = `Wer,Tag,Uhr,Was,Woran
seven@example.org,25.03.2026,09:00,created,quiz
stranger@example.org,25.03.2026,09:05,created,quiz`;
const columns = { email: "Wer", date: "Tag", time: "Uhr", action: "Was", object: "Woran" };
const waiting = async (college) => (await college.rows("select value from identities")).map(({ value }) => value);

test("a log is read by its mapping, and people who are not on the roster are ignored unless it has staff only", async () => {
  const college = await openCollege();
  await expect(college.import("logs", LOG)).rejects.toMatchObject({ stop: { need: { choice: "columns" } } });
  const report = await college.import("logs", LOG, { mapping: { columns } });
  expect([report.added, countIgnored(report.ignored), await waiting(college)]).toEqual([1, 1, []]);
  expect(await college.import("logs", LOG, { mapping: { settings: { unknown: "wait" } } })).toMatchObject({
    repeated: 1,
    waiting: 1,
  });
  expect(await waiting(college)).toEqual(["stranger@example.org"]);
  // It is the same action in the product's own layout.
  expect(await college.import("logs", "staff_id,time,action\n007,2026-03-25 09:00,Quiz created")).toMatchObject({
    repeated: 1,
  });
});

test("roles tell teachers from students, and an unknown id is not matched by a teacher's name", async () => {
  const college = await openCollege();
  const rows = ["T2,Teacher Two,教师", "T2,Teacher Two,学生", "S1,Teacher Three,", "N1,新教师,教师"];
  const log = `学号/工号,姓名,角色,操作时间,操作\n${rows.map((who) => `${who},2026-03-25 09:00,发布作业`).join("\n")}`;
  const report = await college.import(undefined, log);
  expect(report).toMatchObject({ added: 1, waiting: 1, reading: { sampleRows: [] } });
  expect([countIgnored(report.ignored), await waiting(college)]).toEqual([2, ["N1"]]);
});
