import { hash } from "node:crypto";
import { type Day, dayFromNumber, MS_PER_DAY } from "@teachline/domain/calendar";
import type { Ignored } from "@teachline/domain/import-plan";
import type { RowProblem } from "@teachline/domain/refusal";
import { invalid } from "@teachline/domain/refusal";
import type { Layout } from "../layouts";
import { MAX_TEXT_CHARS } from "../limits";
import { readEmail } from "../read-roster";
import type { Cells, Column } from "../table/column";
import { findHeader } from "../table/find-header";
import { Table } from "../table/table";
import { parseTime } from "../values/parse-time";
import { FILES } from "./layouts";
import type { Archive } from "./open-archive";
import { applyChanges, type FileName, type RecordOf, type Records } from "./records";

const NOT_STAFF = { en: "Students, guardians and others who are not staff.", zh: "学生、家长及其他非教职工。" };

/** Any role that is not known to be of staff is taken for a student's or a relative's. */
const isStaff = (role: string): boolean => /^(?:teacher|aide|proctor|counselor|principal|\w*administrator)$/.test(role);

const opaque = (text: string): string => hash("sha256", text, "base64url").slice(0, 12);

const CJK = /^[\p{sc=Han}\p{sc=Hangul}\p{sc=Hiragana}\p{sc=Katakana}·]+$/u;

export function fullName(given: string, middle: string, family: string): string {
  // A sender whose own system has one field for a name may write it whole in both.
  if (CJK.test(given + family)) return given === family && given.length > 1 ? given : family + middle + given;
  return [given, middle, family].filter(Boolean).join(" ");
}

function list(column: Column, cells: Cells): string[] {
  return column
    .optional(cells, MAX_TEXT_CHARS)
    .split(/\s*,\s*/)
    .filter(Boolean);
}

function readDay(column: Column, cells: Cells): Day {
  const text = column.required(cells);
  const time = /^\d{4}/.test(text) ? parseTime(text, () => "day-first") : null;
  if (!time) throw column.fault(cells, "is not a date such as 2026-09-01.", "不是形如 2026-09-01 的日期。");
  return dayFromNumber(Math.floor(time.wallMs / MS_PER_DAY));
}

const optionalDay = (column: Column, cells: Cells): Day | null => (column.peek(cells) ? readDay(column, cells) : null);

export type ReadRecords = { records: Records; problems: RowProblem[]; ignored: Ignored[] };

/** Applies an archive to the records of the one before. A file that it lacks leaves those as they are. */
export async function readRecords(archive: Archive, earlier: Records): Promise<ReadRecords> {
  const problems: RowProblem[] = [];
  let others = 0;

  async function read<Name extends FileName, Field extends string>(
    name: Name,
    layout: Layout<Field | "sourcedId" | "status">,
    parse: (
      column: (field: Field | "sourcedId") => Column,
      cells: Cells,
      id: string,
      row: number,
    ) => RecordOf[Name] | null,
  ): Promise<[string, RecordOf[Name]][]> {
    const file = archive[name];
    const before = earlier[name] as [string, RecordOf[Name]][];
    if (!file) return before;
    const table = new Table(findHeader(file.sheets, layout));
    const column = (field: Field | "sourcedId" | "status"): Column => table.column(field);
    const parsed = await table.read<{ change: [string, RecordOf[Name] | null] }>({
      parse(cells, row) {
        const id = column("sourcedId").required(cells, MAX_TEXT_CHARS);
        const isDeleted = /^(?:tobedeleted|inactive)$/i.test(column("status").peek(cells));
        return {
          row,
          change: [name === "enrollments" ? opaque(id) : id, isDeleted ? null : parse(column, cells, id, row)],
        };
      },
    });
    for (const { row, text } of parsed.problems) {
      problems.push({ row, text: { en: `${name}.csv: ${text.en}`, zh: `${name}.csv：${text.zh}` } });
    }
    return applyChanges(
      file.isDelta ? before : [],
      parsed.rows.map(({ change }) => change),
    );
  }

  const orgs = await read("orgs", FILES.orgs, (column, cells) => ({
    name: column("name").required(cells),
    parent: column("parentSourcedId").peek(cells),
  }));
  const academicSessions = await read("academicSessions", FILES.academicSessions, (column, cells) => ({
    from: readDay(column("startDate"), cells),
    until: readDay(column("endDate"), cells),
  }));
  const courses = await read("courses", FILES.courses, (column, cells) => ({ title: column("title").required(cells) }));
  const classes = await read("classes", FILES.classes, (column, cells) => ({
    title: column("title").required(cells),
    code: column("classCode").optional(cells),
    course: column("courseSourcedId").peek(cells),
    sessions: list(column("termSourcedIds"), cells),
    isHomeroom: column("classType").peek(cells).toLowerCase() === "homeroom",
  }));
  const roles = await read("roles", FILES.roles, (column, cells) => {
    const role = column("role").peek(cells).toLowerCase();
    if (!isStaff(role)) return null;
    return {
      role,
      user: column("userSourcedId").required(cells, MAX_TEXT_CHARS),
      org: column("orgSourcedId").peek(cells),
      primary: column("roleType").peek(cells).toLowerCase() === "primary",
      until: optionalDay(column("endDate"), cells),
    };
  });

  const withStaffRole = new Set([...earlier.roles, ...roles].map(([, role]) => role.user));
  const users = await read("users", FILES.users, (column, cells, id, row) => {
    if (!column("role").exists && !archive.roles && !archive.users?.isDelta) {
      throw invalid(
        "users.csv has no role column and the export has no roles.csv, so staff cannot be told from students.",
        "users.csv 没有 role 列，导出内容中也没有 roles.csv，因此无法区分教职工和学生。",
      );
    }
    const role = column("role").peek(cells).toLowerCase();
    if (!isStaff(role) && !withStaffRole.has(id)) {
      others += 1;
      return null;
    }
    const family = column("familyName").optional(cells);
    const given = family ? column("givenName").optional(cells) : column("givenName").required(cells);
    return {
      row,
      staffId: column("identifier").optionalId(cells) || column("sourcedId").requiredId(cells),
      name: fullName(given, column("middleName").optional(cells), family),
      email: readEmail(cells, column("email")),
      enabled: column("enabledUser").peek(cells).toLowerCase() !== "false",
      role: isStaff(role) ? role : "",
      org: list(column("primaryOrgSourcedId"), cells)[0] ?? "",
    };
  });

  const seats = new Set<string>();
  const enrollments = await read("enrollments", FILES.enrollments, (column, cells) => {
    const role = column("role").peek(cells).toLowerCase();
    if (role !== "teacher" && role !== "student") return null;
    const user = column("userSourcedId").peek(cells);
    const enrollment = {
      class: column("classSourcedId").peek(cells),
      teacher: role === "teacher" ? user : null,
      until: optionalDay(column("endDate"), cells),
    };
    const seat = [enrollment.class, role, user, enrollment.until].join("\n");
    if (seats.has(seat)) return null;
    seats.add(seat);
    return enrollment;
  });

  const records = { orgs, academicSessions, courses, classes, roles, users, enrollments };
  return { records, problems, ignored: [{ reason: NOT_STAFF, count: others }] };
}
