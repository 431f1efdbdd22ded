import fc from "fast-check";
import { expect, test } from "vitest";
import { openFile } from "../file/open-file";
import { chaoxing, rainClassroom, STUDENTS } from "../testing/course-workbooks";
import { OPTIONS } from "../testing/read-sample";
import { workbook } from "../testing/workbooks";
import { isChaoxing, readChaoxing } from "./read-chaoxing";
import { isRainClassroom, readRainClassroom } from "./read-rain-classroom";

const sheetsOf = async (bytes) => (await openFile("book.xlsx", bytes)).sheets;
const itemsOf = ({ items }) => items.map(({ action, title, time }) => [action, title, time?.day ?? null]);
const day = fc
  .integer({ min: 0, max: 300 })
  .map((days) => new Date(Date.UTC(2026, 0, 1 + days)).toISOString().slice(0, 10));

function expectNoStudents(book) {
  for (const detail of STUDENTS.flat()) expect(JSON.stringify(book)).not.toContain(detail);
}

test("each group of columns in a 超星 sheet is one item, dated by the first student who did it", async () => {
  const title = fc.constantFrom("第一次作业", "平均数", "Unit 2, part 1", "作业", "2024");
  const items = fc.array(fc.tuple(title, fc.option(day), fc.option(day)), { maxLength: 6 });
  await fc.assert(
    fc.asyncProperty(items, items, async (assignments, exams) => {
      const timed = (some) => some.map(([name, ...days]) => [name, ...days.map((one) => one && `${one} 08:30`)]);
      const sheets = await sheetsOf(chaoxing({ 作业统计: timed(assignments), 考试统计: timed(exams) }));
      expect([isChaoxing(sheets), isRainClassroom(sheets)]).toEqual([true, false]);
      const book = await readChaoxing(sheets, OPTIONS);
      const expected = (action, some) =>
        some.map(([name, ...days]) => [action, name, days.filter(Boolean).sort()[0] ?? null]);
      expect(itemsOf(book)).toEqual([
        ...expected("assignment created", assignments),
        ...expected("exam created", exams),
      ]);
      expectNoStudents(book);
    }),
    { seed: 4, numRuns: 60 },
  );
});

test("under three header rows the tasks count and not their chapters, and a sign-in is dated by its heading", async () => {
  const [student] = STUDENTS;
  const top = [["课程：焊接 导出时间：2026-06-30 10:00"], [null]];
  const sheets = await sheetsOf(
    workbook({
      音视频观看详情: [
        ...top,
        ["学生姓名", "学号/工号", "第一章", null, null, null, "第二章", null],
        [null, null, "引弧.mp4", null, "运条.mp4", null, "收弧.mp4", null],
        [null, null, "观看时长", "反刍比", "观看时长", "反刍比", "观看时长", "反刍比"],
        [...student, "3.5分钟", "100%", "0分钟", "0%", "1分钟", "20%"],
      ],
      签到详情统计: [...top, ["学生姓名", "学号/工号", "2026-03-05 08:00", "出勤率"], [...student, "已签", "100%"]],
    }),
  );
  const book = await readChaoxing(sheets, OPTIONS);
  expect(itemsOf(book)).toEqual([
    ...["引弧.mp4", "运条.mp4", "收弧.mp4"].map((title) => ["video lesson published", title, null]),
    ["attendance taken", "2026-03-05 08:00", "2026-03-05"],
  ]);
  expect(book.lastDay).toBe("2026-06-30");
});

test("a 雨课堂 session is one lesson even if restarted, with a question for each column", async () => {
  const questions = fc.array(fc.integer({ min: 1, max: 3 }), { maxLength: 6 });
  const session = fc.record({ day, questions, again: fc.option(questions), isEmpty: fc.boolean() });
  await fc.assert(
    fc.asyncProperty(
      fc.uniqueArray(session, { selector: (one) => one.day, minLength: 1, maxLength: 5 }),
      async (sessions) => {
        const sheets = await sheetsOf(
          rainClassroom(
            sessions.flatMap(({ day, questions, again, isEmpty }) => {
              const first = { title: `焊接-${day}`, questions, signedIn: isEmpty ? "未上课" : "扫二维码" };
              return again ? [first, { ...first, title: `${first.title}（2）`, questions: again }] : [first];
            }),
          ),
        );
        expect([isChaoxing(sheets), isRainClassroom(sheets)]).toEqual([false, true]);
        const book = await readRainClassroom(sheets, OPTIONS);
        expect(itemsOf(book).map(([action, , on]) => `${on} ${action}`)).toEqual(
          sessions.flatMap(({ day, questions, again, isEmpty }) => [
            `${day} smart classroom lesson held`,
            ...(isEmpty ? [] : [`${day} attendance taken`]),
            ...[...questions, ...(again ?? [])].map(() => `${day} class poll run`),
          ]),
        );
        expectNoStudents(book);
      },
    ),
    { seed: 4, numRuns: 60 },
  );
});
