import { chaoxing, rainClassroom, STUDENTS } from "@teachline/formats/testing/course-workbooks";
import { expect, test } from "vitest";
import { openCollege } from "../../testing/open-college";

const ONE = ["作业一", "2026-09-10 20:00", "2026-09-09 20:00"];
const TWO = ["作业二", null, "2026-10-10 20:00"];
const stored = async (college) =>
  (
    await college.rows("select staff_id, day, action from log_actions join people on id = teacher_id order by 2, 1, 3")
  ).map((row) => Object.values(row).join(" "));
const evidenceDays = async (college) =>
  (await college.rows("select distinct day from evidence where voided_at is null order by 1")).map(({ day }) => day);
const asks = (...names) => ({ stop: { need: { choice: "settings", names } } });
const answering = (settings) => ({ mapping: { settings } });

async function openTaught() {
  const college = await openCollege();
  await college.teach("T2", "焊接工艺", "焊接1班");
  await college.teach("T3", "焊接工艺", "焊接11班");
  return college;
}

test("the class's teacher gets the work, and nothing of the students is kept or shown", async () => {
  const college = await openTaught();
  const report = await college.import(undefined, chaoxing({ 作业统计: [ONE] }, { className: "焊接11班" }), {
    refusedRowsIn: "en",
  });
  expect(report).toMatchObject({ added: 1, ignored: [{ count: 4 }], reading: { format: { id: "chaoxing" } } });
  expect(await stored(college)).toEqual(["T3 2026-09-09 assignment created"]);
  expect(JSON.stringify(report) + (await college.dump())).not.toMatch(new RegExp(STUDENTS.flat().join("|")));
});

test("a class that the workbook does not tell is asked for, and so is whose work it is among co-teachers", async () => {
  const college = await openTaught();
  await college.teach("T4", "焊接工艺", "焊接1班");
  const book = rainClassroom([{ title: "焊接工艺 2026-09-03", questions: [1] }]);
  await expect(college.import("logs", book)).rejects.toMatchObject(asks("course"));
  const course = "焊接工艺 | 焊接1班 | 2026-07-01";
  await expect(college.import("logs", book, answering({ course }))).rejects.toMatchObject(asks("teacher"));
  expect(await college.import("logs", book, answering({ course, teacher: "*" }))).toMatchObject({ added: 6 });
  await college.import("logs", book, answering({ course, teacher: "T4" }));
  expect(await stored(college)).toEqual(
    ["attendance taken", "class poll run", "smart classroom lesson held"].map((action) => `T4 2026-09-03 ${action}`),
  );
});

test("a course's only class is taken, unless the workbook names another", async () => {
  const college = await openCollege();
  const book = rainClassroom([{ title: "焊接工艺 2026-09-03" }]);
  await expect(college.import("logs", book)).rejects.toThrow(/teaching table first/);
  await college.teach("T2", "焊接工艺", "焊接1班");
  expect(await college.import("logs", book)).toMatchObject({ added: 2 });
  await expect(college.import("logs", chaoxing({ 作业统计: [ONE] }, { className: "机电2601" }))).rejects.toMatchObject(
    asks("course"),
  );
});

test("a later export replaces an earlier one, and an earlier one imported after it changes nothing", async () => {
  const college = await openTaught();
  const earlier = chaoxing({
    作业统计: [ONE, ["作业二"], ["后来删除", "2026-09-20"]],
    考试统计: [["期中", "2026-09-25"]],
  });
  await expect(college.import("logs", earlier)).rejects.toMatchObject(asks("date"));
  expect(await college.import("logs", earlier, answering({ date: "2026-09-30" }))).toMatchObject({ added: 4 });

  const later = chaoxing({ 作业统计: [ONE, TWO, ["作业三", "2026-11-01"]] });
  expect(await college.import("logs", later)).toMatchObject({ added: 1, updated: 1, repeated: 1 });
  const days = ["2026-09-09", "2026-09-25", "2026-10-10", "2026-11-01"];
  expect(await evidenceDays(college)).toEqual(days);
  expect(await college.import("logs", earlier, answering({ date: "2026-09-30" }))).toMatchObject({
    added: 0,
    updated: 0,
  });
  expect(await college.import("logs", later)).toMatchObject({ added: 0, updated: 0, repeated: 3 });
  expect([await evidenceDays(college), (await stored(college)).length]).toEqual([days, 4]);
});
