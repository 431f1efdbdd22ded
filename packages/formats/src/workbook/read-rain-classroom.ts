import type { ReadOptions } from "../read-options";
import { topRows } from "../table/find-header";
import type { Sheet } from "../table/sheet";
import { type CourseWorkbook, cleanRows, laterDay, timeFinder } from "./course-workbook";

const LESSON = "smart classroom lesson held";
const SIGN_IN = "attendance taken";
const QUESTION = "class poll run";

const SUMMARY_MARK = /^(?:课堂总分|到课率|弹幕总次数|投稿总次数|签到次数开课)/;
const IN_CLASS = /^(?:签到方式|弹幕次数|投稿次数)/;
const QUESTION_HEADING = /^第 ?\d+ ?题(?!.*(?:得分|答案)$)/;
const RESTARTED = / ?[(（]\d[)）]$/;
const NOT_SIGNED_IN = /^(?:未上课|未签到|-*)$/;
/** The title, and up to four rows of headings. */
const MAX_HEADER_ROWS = 5;

export function isRainClassroom([summary]: Sheet[]): boolean {
  if (!summary?.name) return false;
  return topRows(summary).some(({ keys }) => keys.includes("姓名") && keys.some((key) => SUMMARY_MARK.test(key)));
}

/** 雨课堂 has a summary, and then a sheet for each session. One that was restarted has two, and is one lesson. */
export async function readRainClassroom(sheets: Sheet[], options: ReadOptions): Promise<CourseWorkbook> {
  const findTime = timeFinder(options);
  const [summary, ...sessions] = await Promise.all(sheets.map(async (sheet) => split(await cleanRows(sheet))));
  const titles = summary?.header[0]?.filter(Boolean) ?? [];
  const book: CourseWorkbook = {
    items: [],
    covers: sessions.length > 0 ? [LESSON, SIGN_IN, QUESTION] : [],
    clues: [sheets[0]?.name ?? "", ...titles],
    lastDay: null,
    studentRows: summary?.students.length ?? 0,
  };
  const counted = new Set<string>();

  for (const { header, students } of sessions) {
    const written = header[0]?.[0] ?? "";
    const title = written.replace(RESTARTED, "");
    const time = findTime(title);
    const headings = header.flatMap((cells) => cells.map((heading, at) => ({ heading, at })));
    const addOnce = (action: string): void => {
      if (title === written || !counted.has(`${action} ${title}`)) book.items.push({ action, title, time });
      counted.add(`${action} ${title}`);
    };
    if (headings.some(({ heading }) => IN_CLASS.test(heading))) addOnce(LESSON);
    const signInAt = headings.find(({ heading }) => heading.startsWith("签到方式"))?.at ?? -1;
    if (students.some((cells) => !NOT_SIGNED_IN.test(cells[signInAt] ?? ""))) addOnce(SIGN_IN);
    // Each deck of slides numbers its questions from 1, so they are counted by column.
    const questions = new Set(headings.filter(({ heading }) => QUESTION_HEADING.test(heading)).map(({ at }) => at));
    for (const _ of questions) book.items.push({ action: QUESTION, title, time });
    book.clues.push(title);
    book.studentRows += students.length;
    book.lastDay = laterDay(book.lastDay, time);
  }

  for (const title of sessions.length === 0 ? titles : []) {
    const time = findTime(title);
    if (time) book.items.push({ action: LESSON, title, time });
    book.lastDay = laterDay(book.lastDay, time);
  }
  return book;
}

/** Students start at the first row below the heading 姓名 that has something under it, or under 学号. */
function split(rows: string[][]): { header: string[][]; students: string[][] } {
  const isOwn = (cell = ""): boolean => cell === "姓名" || cell === "学号";
  const start = rows.slice(0, MAX_HEADER_ROWS).findIndex((cells) => cells.some(isOwn));
  const own = (rows[start] ?? []).flatMap((heading, at) => (isOwn(heading) ? [at] : []));
  const isStudent = (cells: string[], at: number): boolean =>
    at > start && own.some((column) => cells[column] && !isOwn(cells[column]));
  const first = rows.findIndex(isStudent);
  return { header: rows.slice(0, first < 0 ? MAX_HEADER_ROWS : first), students: rows.filter(isStudent) };
}
