import { detached } from "@teachline/domain/detached";
import type { Identity } from "@teachline/domain/identity";
import { Unsettled } from "../faults";
import { LAYOUTS, layout } from "../layouts";
import { MAX_EMAIL_CHARS } from "../limits";
import type { ReadOptions } from "../read-options";
import type { Cells } from "../table/column";
import type { Header } from "../table/find-header";
import { openTable, type TableSource } from "../table/open-table";
import type { LogEntry, LogStream } from "./log-entry";
import { LogTimes } from "./log-times";
import { remember } from "./remember";

const COLUMNS = layout(
  { en: "log", zh: "日志" },
  {
    time: `event time, created at, occurred at, ${LAYOUTS.logs.required.time}`,
    action: `verb, activity, event type, operation, 操作类型, ${LAYOUTS.logs.required.action}`,
  },
  {
    date: "day, 日期, 操作日期",
    object: "object type, module, 对象, 对象类型, 操作对象, 模块",
    staff_id: `${LAYOUTS.logs.required.staff_id}, 学号/工号, 工号/学号, 学工号`,
    platform_id: `user id, username, login, account, 用户ID, 用户名, 账号, ${LAYOUTS.roster.optional.platform_id}`,
    email: `user email, ${LAYOUTS.roster.optional.email}`,
    name: `user, user full name, 用户, 操作人, ${LAYOUTS.roster.required.name}`,
    role: "user role, user type, 角色, 身份, 用户类型",
    // Not `id`, which in another program's file may as well be the user's or the row's.
    event_id: LAYOUTS.logs.optional.id ?? "",
  },
);

export const OTHER_LOG: typeof COLUMNS = {
  ...COLUMNS,
  labels: {
    time: { en: "Time, with or without its date", zh: "时间（可含日期）" },
    action: { en: "Action", zh: "操作" },
    date: { en: "Date, if it has its own column", zh: "日期（单独成列时）" },
    object: { en: "What was acted on", zh: "操作对象" },
    staff_id: { en: "Who: staff id", zh: "操作人：工号" },
    platform_id: { en: "Who: platform id", zh: "操作人：平台账号" },
    email: { en: "Who: email", zh: "操作人：邮箱" },
    name: { en: "Who: name", zh: "操作人：姓名" },
    role: { en: "Role", zh: "角色" },
    event_id: { en: "Id of the event", zh: "事件编号" },
  },
};

const WHO = ["staff_id", "platform_id", "email", "name"] as const;
const KINDS = ["staff-id", "platform-id", "email", "name"] as const;
const LEARNER = /student|learner|pupil|guest|parent|学生|学员|学习者|访客|家长/i;
const TEACHER = /teach|instructor|lecturer|professor|faculty|tutor|trainer|^ta\b|教师|老师|讲师|教员|助教|教授/i;
const LEARNERS_ROW = { en: "By a student or a guest.", zh: "学生或访客的操作。" };
const NOBODYS_ROW = { en: "By nobody: no user is named.", zh: "没有操作人。" };

/** `identities` is never empty, and has the name last. `teaches` is what the role column says. */
export type LogUser = { identities: [Identity, ...Identity[]]; teaches: boolean };

export const namesSomeone = (header: Header<string>): boolean => WHO.some((field) => header.positions.has(field));

export function hasDateApart({ positions }: Header<string>): boolean {
  return positions.has("date") && positions.get("date") !== positions.get("time");
}

/** Any platform's log, under the user's choice of columns. */
export async function openOtherLog(from: TableSource, options: ReadOptions): Promise<LogStream<LogUser>> {
  const table = await openTable(from, OTHER_LOG, options);
  if (!namesSomeone(table.header)) {
    throw new Unsettled(
      { choice: "columns", fields: [...WHO] },
      `No column says who acted. Match one of ${WHO.join(", ")} to a column.`,
      "没有表示操作人的列。请为工号、平台账号、邮箱或姓名之一指定对应的列。",
    );
  }
  const [time, date] = [table.column("time"), table.column("date")];
  const [action, object] = [table.column("action"), table.column("object")];
  const [role, id] = [table.column("role"), table.column("event_id")];
  const who = WHO.map((field) => table.column(field));
  const isSplit = hasDateApart(table.header);
  const timeOf = (cells: Cells): string => (isSplit ? joined(date.peek(cells), time.peek(cells)) : time.peek(cells));
  const times = new LogTimes(time.heading, options);
  await times.survey(table, timeOf);

  const kept = remember((text) => text);
  const roleOf = remember((text) => (LEARNER.test(text) ? "learner" : TEACHER.test(text) ? "teacher" : "other"));
  const userOf = remember((key): LogUser | null => {
    const [itsRole, ...values] = key.split("\n");
    const [first, ...rest] = KINDS.map((kind, at) => ({ kind, value: values[at] ?? "" })).filter(
      ({ value }) => value !== "" && value !== "-",
    );
    return first ? { identities: [first, ...rest], teaches: itsRole === "teacher" } : null;
  });

  function parse(cells: Cells, row: number): (LogEntry<LogUser> & { row: number }) | null {
    const itsRole = roleOf(role.peek(cells));
    if (itsRole === "learner") return table.ignore(LEARNERS_ROW);
    const values = who.map((column, at) =>
      at < 2 ? column.optionalId(cells) : column.optional(cells, MAX_EMAIL_CHARS),
    );
    const user = userOf(`${itsRole}\n${values.join("\n")}`);
    if (!user) return table.ignore(NOBODYS_ROW);
    const { time: instant, day, clock } = times.read(timeOf(cells), row);
    const text = kept(`${object.optional(cells)} ${action.required(cells)}`.trimStart());
    return { row, who: user, time: instant, day, clock, action: text, id: detached(id.optionalId(cells)) || null };
  }

  return { ignored: () => table.ignored, batches: () => table.batches({ parse }) };
}

/** A time that has a date of its own needs no other. A spreadsheet may save a time as a fraction of a day. */
function joined(date: string, time: string): string {
  if (/\d[-/年]\d|\d\.\d+\.\d|^\d{5}/.test(time) && !/^\d{1,2}:/.test(time)) return time;
  const isSerial = /^\d{5}$/.test(date);
  const fraction = /^0(?:[.,]\d+)?$/.test(time) ? Number(time.replace(",", ".")) : null;
  const clock = fraction === null ? time : new Date(Math.round(fraction * 86_400) * 1000).toISOString().slice(11, 19);
  const day = isSerial ? new Date(Date.UTC(1899, 11, 30 + Number(date))).toISOString().slice(0, 10) : date;
  return `${day.replace(/[ T]00?:00(?::00)?$/, "")} ${clock}`.trim();
}
