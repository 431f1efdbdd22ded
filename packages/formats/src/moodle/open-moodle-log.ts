import { RowFault } from "../faults";
import { layout } from "../layouts";
import { MAX_NAME_CHARS } from "../limits";
import type { LogEntry, LogStream } from "../logs/log-entry";
import { LogTimes, walk } from "../logs/log-times";
import { remember } from "../logs/remember";
import type { ReadOptions } from "../read-options";
import type { Cells } from "../table/column";
import { openTable, type TableSource } from "../table/open-table";
import { cleanText } from "../values/clean-text";
import { fullYear } from "../values/parse-time";
import { moduleKind, readEventName } from "./events";
import { lacksYear, type RowOrder, withYear, YearSurvey } from "./missing-year";
import { type MoodleUser, MoodleUsers } from "./users";

const COLUMNS = layout(
  { en: "Moodle log", zh: "Moodle 日志" },
  { time: "时间", user: "User full name, 用户全名", event: "Event name, 事件名称" },
  {
    affected: "Affected user, 受影响的用户",
    context: "Event context, 事件情境",
    component: "组件",
    description: "描述",
    origin: "来源",
  },
);

export const MOODLE_LOG: typeof COLUMNS = {
  ...COLUMNS,
  labels: {
    time: { en: "Time", zh: "时间" },
    user: { en: "User full name", zh: "用户全名" },
    event: { en: "Event name", zh: "事件名称" },
    affected: { en: "Affected user", zh: "受影响的用户" },
    context: { en: "Event context", zh: "事件情境" },
    component: { en: "Component", zh: "组件" },
    description: { en: "Description", zh: "描述" },
    origin: { en: "Origin", zh: "来源" },
  },
};

const IGNORED = {
  nobody: { en: "By nobody: a guest, or Moodle itself.", zh: "没有操作人：访客或系统自身。" },
  loggedInAs: { en: "Done while logged in as someone else.", zh: "以他人身份登录时的操作。" },
  automatic: { en: "Course restores and scheduled tasks.", zh: "课程恢复和定时任务。" },
  selfMarked: { en: "Marks that Moodle gave automatically.", zh: "系统自动评分。" },
  noWork: {
    en: "Views, sign-ins, students' work and other events that are not teaching.",
    zh: "浏览、登录、学生学习等不属于教学工作的事件。",
  },
  noTime: { en: "No readable time, and not surely a teacher's.", zh: "时间无法识别，且未必是教师的操作。" },
};

const ACTOR_ID = /^\s*The user with (?:the )?id '?(-?\d{1,12})\b/i;
const GRADED_ID = /for the user with id '(\d+)'/i;
/** Between two names. 作为 is also a given name. */
const LOGGED_IN_AS = / as |..作为..|身份/;
const HANDS_IN = /has submitted|created (?:a|an) .{0,20}submission/i;
const NOT_BY_HAND = /^\s*(?:restore|cli|cron)\s*$/i;
const MINUTE_CHARS = "2026-03-05T14:30".length;

/** The user's answers about a log whose times have no year. `order` is given if the rows show it. */
export type AskYear = (order: RowOrder | null) => { latestYear: number; order: RowOrder };

export type MoodleLog = LogStream<MoodleUser> & { users: MoodleUsers };

/** Moodle's log download. Its entries are what may be a teacher's work; whose they are is known only at its end. */
export async function openMoodleLog(from: TableSource, options: ReadOptions, askYear: AskYear): Promise<MoodleLog> {
  const table = await openTable(from, MOODLE_LOG, options);
  const [time, component] = [table.column("time"), table.column("component")];
  const [userAt, eventAt, affectedAt, contextAt, descriptionAt, originAt] = (
    ["user", "event", "affected", "context", "description", "origin"] as const
  ).map((name) => table.column(name).position) as [number, number, number, number, number, number];

  // Moodle never writes a short year first, so `23/01/23` settles the order, as it would not in another file.
  const dated = (cells: Cells): string =>
    time.peek(cells).replace(/(?<=^\d\d?[/.]\d\d?[/.])\d\d(?!\d)/, (year) => String(fullYear(year)));
  const times = new LogTimes(time.heading, options);
  let yearOf: ((row: number) => number) | undefined;
  if (table.header.sheet.top.some((cells) => lacksYear(time.peek(cells)))) {
    const survey = new YearSurvey();
    await walk(table, (cells, row) => survey.see(time.peek(cells), row));
    const { latestYear, order } = askYear(survey.evidentOrder());
    yearOf = survey.years(order, latestYear);
  }
  await times.survey(table, dated);

  const users = new MoodleUsers();
  const eventOf = remember(readEventName);
  const nameOf = remember((cell) => {
    const name = cleanText(cell).slice(0, MAX_NAME_CHARS);
    return name === "" || name === "-" ? IGNORED.nobody : LOGGED_IN_AS.test(name) ? IGNORED.loggedInAs : name;
  });
  const plain = remember((text) =>
    text
      .toLowerCase()
      .replace(/[.。]$/, "")
      .slice(0, MAX_NAME_CHARS),
  );

  function parse(cells: Cells, row: number): (LogEntry<MoodleUser> & { row: number }) | null {
    const name = nameOf(cells[userAt] ?? "");
    if (typeof name !== "string") return table.ignore(name);
    const written = cells[descriptionAt] ?? "";
    const id = (ACTOR_ID.exec(written) ?? ACTOR_ID.exec(cleanText(written)))?.[1] ?? null;
    if (id !== null && Number(id) <= 0) return table.ignore(IGNORED.nobody);
    const { name: eventName, event, mayBeWork } = eventOf(cells[eventAt] ?? "");
    const affected = nameOf(cells[affectedAt] ?? "");
    // The description of an event that is not known may start with the id of whoever was affected.
    const who = users.see(event || affected === name || typeof affected !== "string" ? id : null, name);
    if (!event && HANDS_IN.test(written)) users.seeLearner(id);
    if (!event && !mayBeWork(written)) return table.ignore(IGNORED.noWork);
    if (NOT_BY_HAND.test(cells[originAt] ?? "")) return table.ignore(IGNORED.automatic);
    const description = cleanText(written).toLowerCase();
    const gradedId = event?.key === "user graded" ? GRADED_ID.exec(description)?.[1] : null;
    users.seeLearner(gradedId);
    if (gradedId ? gradedId === id : gradedId === undefined && affected === name)
      return table.ignore(IGNORED.selfMarked);

    try {
      const {
        time: instant,
        day,
        clock,
      } = times.read(yearOf ? withYear(dated(cells), yearOf(row)) : dated(cells), row);
      if (event?.key === "user graded") who.grades = true;
      else if (event?.teachersOnly) who.actsAsTeacher = true;
      const action = event
        ? (event.action ?? plain(`${moduleKind(cleanText(cells[contextAt] ?? ""), description)} ${event.key}`))
        : plain([component.peek(cells), eventName].filter(Boolean).join(": "));
      // To the minute and without translated words, so that downloads in any time format and language agree.
      const content = ["moodle", clock.slice(0, MINUTE_CHARS), event?.key ?? "", description || action];
      return { row, who, time: instant, day, clock, action, id: null, content };
    } catch (fault) {
      // A bad row is shown and can be downloaded, which a student's must not be.
      if (fault instanceof RowFault && !event?.teachersOnly) return table.ignore(IGNORED.noTime);
      throw fault;
    }
  }

  return { users, ignored: () => table.ignored, batches: () => table.batches({ parse }) };
}
