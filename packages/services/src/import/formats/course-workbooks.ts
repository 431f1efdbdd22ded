import type { Localized } from "@teachline/domain/locale";
import { nameKey } from "@teachline/domain/name-key";
import { invalid } from "@teachline/domain/refusal";
import { Unsettled } from "@teachline/formats/faults";
import type { LogTime } from "@teachline/formats/logs/log-entry";
import type { ReadOptions } from "@teachline/formats/read-options";
import type { Sheet } from "@teachline/formats/table/sheet";
import { type CourseWorkbook, timeFinder } from "@teachline/formats/workbook/course-workbook";
import { isChaoxing, readChaoxing } from "@teachline/formats/workbook/read-chaoxing";
import { isRainClassroom, readRainClassroom } from "@teachline/formats/workbook/read-rain-classroom";
import { fingerprint } from "../../evidence/fingerprint";
import type { Ask, ImportFormat, ImportSession } from "../format";
import { findCourse, findTeachers } from "../logs/find-course";
import { storeCourseExport } from "../logs/store-course-export";

const STUDENTS = { en: "Students' rows, which are never kept.", zh: "学生数据行，一律不保存。" };

const EXPORTED: Ask = {
  name: "exported",
  input: "date",
  remember: false,
  label: { en: "When was the workbook exported?", zh: "这份工作簿是哪天导出的？" },
  hint: { en: "Of two exports of one class, the later stands.", zh: "同一班级有多份导出时，以较晚的为准。" },
};

const undatedQuestion = (count: number): Ask => ({
  name: "date",
  input: "date",
  remember: false,
  label: { en: "On which day should work without a date be counted?", zh: "没有日期的教学活动应计在哪一天？" },
  hint: { en: `Items for which the workbook gives none: ${count}.`, zh: `工作簿中有 ${count} 项没有日期。` },
});

export const chaoxingFormat = workbookFormat(
  "chaoxing",
  { en: "超星学习通 (Chaoxing) course workbook", zh: "超星学习通课程统计" },
  isChaoxing,
  readChaoxing,
);

export const rainClassroomFormat = workbookFormat(
  "rain-classroom",
  { en: "雨课堂 (Rain Classroom) course workbook", zh: "雨课堂课程数据" },
  isRainClassroom,
  readRainClassroom,
);

function workbookFormat(
  id: string,
  name: Localized,
  isIt: (sheets: Sheet[]) => boolean,
  readBook: (sheets: Sheet[], options: ReadOptions) => Promise<CourseWorkbook>,
): ImportFormat {
  return {
    id,
    name,
    kinds: ["logs"],
    recognise: async (file) => (isIt(file.sheets) ? 70 : 0),
    async read(session) {
      const book = await readBook(session.file.requireSheets(), session.options);
      if (book.items.length === 0) {
        throw invalid(
          "The workbook has no assignments, tests, sign-ins or lessons. Export it again with the sheets of details.",
          "工作簿中没有作业、测验、签到或课堂记录。请连同各项明细表重新导出。",
        );
      }
      const taught = await findCourse(session, book);
      const teachers = findTeachers(session, book, taught);
      const undated = book.items.filter(({ time }) => !time).length;
      const asks = [{ ...EXPORTED, value: book.lastDay }, ...(undated > 0 ? [undatedQuestion(undated)] : [])];
      const [exported, fallback] = session.askAll(asks).map((day, at) => pastDay(session, day, asks[at] as Ask));

      return async (scope) => {
        const stored = await storeCourseExport(scope, {
          series: fingerprint([id, taught.term, nameKey(taught.course), nameKey(taught.className)]),
          exportedOn: (exported as LogTime).day,
          teacherIds: teachers.map(({ teacherId }) => teacherId),
          covers: book.covers,
          items: book.items.map((item) => ({
            ...item,
            time: item.time ?? (fallback as LogTime),
            isDated: !!item.time,
          })),
        });
        const names = teachers.map((teacher) => teacher.name);
        const credit = {
          en: `Counted as the work of ${names.join(" and ")} in ${taught.course}, ${taught.className}.`,
          zh: `计为${names.join("、")}在“${taught.course}”（${taught.className}）中的教学活动。`,
        };
        return {
          ...stored,
          ignored: [{ reason: STUDENTS, count: book.studentRows }, ...(stored.ignored ?? [])],
          notes: [credit, ...(stored.notes ?? [])],
        };
      };
    },
  };
}

function pastDay({ options }: ImportSession, day: string, { name }: Ask): LogTime {
  const time = timeFinder(options)(day);
  if (time) return time;
  throw new Unsettled(
    { choice: "settings", names: [name] },
    `The date ${day} is not from 2000 to today, ${options.today}.`,
    `日期 ${day} 须在 2000 年至今天（${options.today}）之间。`,
  );
}
