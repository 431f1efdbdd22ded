import { nameKey } from "@teachline/domain/name-key";
import type { LogTime } from "../logs/log-entry";
import type { ReadOptions } from "../read-options";
import { topRows } from "../table/find-header";
import type { Sheet } from "../table/sheet";
import { type CourseWorkbook, cleanRows, type FindTime, laterDay, timeFinder } from "./course-workbook";

/** The sheets that have a group of columns for each thing that the teacher set. */
const ACTIONS = new Map([
  ["作业统计", "assignment created"],
  ["考试统计", "exam created"],
  ["章节测验统计", "chapter quiz created"],
  ["签到详情统计", "attendance taken"],
  ["任务点完成详情", "course task published"],
  ["音视频观看详情", "video lesson published"],
]);
/** These tell only what students did. */
const OTHER_SHEETS = /^(?:综合成绩|学生学习进度详情|学生综合完成情况|讨论参与详情|线下成绩统计)/;

const STUDENT_NAME = /^(?:学生姓名|姓名)$/;
const CLASS = /^(?:行政|教学)?班级$/;
const IDENTITY = /^(?:序号|学生姓名|姓名|学号|工号|学号工号|uid|账号|学校|院系|专业|年级|性别|(?:行政|教学)?班级)$/;
const SUMMARY =
  /^(?:平均|合计|总计|总(?:分|成绩|时长|数)|排名|备注)|(?:平均分|平均成绩|完成数|完成率|百分比|进度|出勤率|签到率|次数|总数|总时长)$/;
const MEASURE = /^(?:成绩|得分|分数|反刍比|.{0,4}(?:时间|状态|时长|情况))$/;

type Grid = { titles: string[]; header: string[][]; students: string[][] };

export function isChaoxing(sheets: Sheet[]): boolean {
  return sheets.some((sheet) => {
    const name = nameKey(sheet.name ?? "");
    const isKnown = ACTIONS.has(name) || OTHER_SHEETS.test(name);
    return isKnown && topRows(sheet).some(({ keys }) => keys.includes("学生姓名") || keys.includes("学号工号"));
  });
}

/** 超星学习通 writes no date for what a teacher set, so each is dated by the first student who did it. */
export async function readChaoxing(sheets: Sheet[], options: ReadOptions): Promise<CourseWorkbook> {
  const findTime = timeFinder(options);
  const book: CourseWorkbook = { items: [], covers: [], clues: [], lastDay: null, studentRows: 0 };
  for (const sheet of sheets) {
    const grid = gridOf(await cleanRows(sheet));
    if (!grid) continue;
    const classAt = grid.header[0]?.findIndex((heading) => CLASS.test(nameKey(heading))) ?? -1;
    const classes = new Set(grid.students.flatMap((cells) => cells[classAt] || []));
    book.clues.push(...grid.titles, ...[...classes].map((name) => `班级：${name}`));
    book.studentRows += grid.students.length;
    for (const title of grid.titles) book.lastDay = laterDay(book.lastDay, findTime(title.split("导出")[1] ?? ""));

    const action = ACTIONS.get(nameKey(sheet.name ?? ""));
    if (!action) continue;
    book.covers.push(action);
    for (const { title, from, to } of groupsOf(grid)) {
      const times = timesIn(grid.students, from, to, findTime);
      const above = grid.header.flatMap((cells) => cells.slice(from, to)).join(" ");
      const time = times[0] ?? findTime(above);
      book.items.push({ action, title, time });
      book.lastDay = laterDay(book.lastDay, times.at(-1) ?? time);
    }
  }
  return book;
}

/** The header runs from the row that names the students' column to the first row that fills it. */
function gridOf(rows: string[][]): Grid | null {
  const isName = (cell = ""): boolean => STUDENT_NAME.test(nameKey(cell));
  const start = rows.findIndex((cells) => cells.some(isName));
  const own = (rows[start] ?? []).flatMap((heading, at) => (IDENTITY.test(nameKey(heading)) ? [at] : []));
  if (start < 0) return null;
  const isStudent = (cells: string[]): boolean => own.some((at) => cells[at] && cells[at] !== rows[start]?.[at]);
  const firstStudent = rows.findIndex((cells, at) => at > start && isStudent(cells));
  return {
    titles: rows.slice(0, start).flat().filter(Boolean),
    header: rows.slice(start, firstStudent < 0 ? undefined : firstStudent).filter((cells) => cells.some(Boolean)),
    students: rows.slice(start).filter(isStudent),
  };
}

/** A title fills only the first cell of its group. Under a chapter's title, those of its tasks are the ones that count. */
function groupsOf({ header }: Grid): { title: string; from: number; to: number }[] {
  const isTitle = (cell: string): boolean => cell !== "" && !IDENTITY.test(nameKey(cell)) && !MEASURE.test(cell);
  const titleRows = header.slice(0, Math.max(1, header.length - 1));
  const titles = titleRows.findLast((cells) => cells.some(isTitle)) ?? [];
  const width = Math.max(...header.map((cells) => cells.length));
  const starts = [...Array(width).keys()].filter(
    (at) => (header[0]?.[at] && !MEASURE.test(header[0][at])) || isTitle(titles[at] ?? ""),
  );
  return starts
    .map((from, index) => ({ title: titles[from] ?? "", from, to: starts[index + 1] ?? width }))
    .filter(({ title, from, to }) => isTitle(title) && !(SUMMARY.test(title) && !hasMeasures(header, from, to)));
}

/** A total has one column and nothing under its title, unlike an assignment that is called 平均数. */
function hasMeasures(header: string[][], from: number, to: number): boolean {
  return (
    header.length > 1 &&
    (header
      .at(-1)
      ?.slice(from, to)
      .filter((cell) => MEASURE.test(cell)).length ?? 0) > 0
  );
}

/** Earliest first. */
function timesIn(students: string[][], from: number, to: number, findTime: FindTime): LogTime[] {
  return students
    .flatMap((cells) => cells.slice(from, to).flatMap((cell) => findTime(cell) ?? []))
    .sort((a, b) => a.time.getTime() - b.time.getTime());
}
