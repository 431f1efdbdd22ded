import { ROLES, type Role } from "@teachline/domain/roles";
import { LAYOUTS } from "./layouts";
import { MAX_DEPARTMENT_DEPTH, MAX_EMAIL_CHARS, MAX_NAME_CHARS, MAX_TEXT_CHARS } from "./limits";
import type { Parsed, ReadOptions } from "./read-options";
import { type Leaving, leavingReader, standingNamed } from "./read-standing";
import type { Cells, Column } from "./table/column";
import { repeatedHeading } from "./table/find-header";
import { openTable, type TableSource } from "./table/open-table";
import { withoutAddresses } from "./table/private-columns";
import { byName } from "./values/clean-text";

/** An optional field is undefined when the file has no such column, and null when the cell is blank. */
export type RosterRow = {
  staffId: string;
  name: string;
  email?: string | null;
  /** The path of units, from the top down. */
  department?: string[] | null;
  /** In the order of `ROLES`. Empty when the file does not say. */
  roles: Role[];
  platformId?: string | null;
  /** The other columns, by heading as written. Never a password. */
  attributes: Record<string, string>;
  /** Set if the file says that they have left. */
  left?: Leaving;
  /** Set for staff who do not teach, and so start with no role. */
  supports?: true;
};

const EMAIL = /^[^\s@,;:<>()"]+@[\p{L}\p{N}-]+(?:\.[\p{L}\p{N}-]+)+$/u;
const TOTAL = /^(?:(?:grand |sub)?totals?|合计|总计|小计)[:：]?$/i;

const SAME_AGAIN = { en: "The same as an earlier row.", zh: "与前面的某一行完全相同。" };

const roleNamed = byName<Role>({
  teacher: "teachers, lecturer, instructor, 教师, 老师, 专任教师",
  observer: "observers, 观察员, 观察者, 听课人, 听课员, 督导",
  head: "head of department, department head, unit head, 负责人, 部门负责人, 单位负责人, 主任, 系主任, 主管",
  administrator: "admin, 管理员, 系统管理员",
});

/** Each person appears once: a row that repeats an earlier one exactly is left out. */
export async function readRoster(from: TableSource, options: ReadOptions): Promise<Parsed<RosterRow>> {
  const table = await openTable(from, LAYOUTS.roster, options);
  const staff = table.column("staff_id");
  const names = table.column("name");
  const emails = table.column("email");
  const departments = table.column("department");
  const roles = table.column("role");
  const platformIds = table.column("platform_id");
  const status = table.column("status");
  const leaving = leavingReader(status, table.column("left_on"), options);
  const others = table.otherColumns();
  const repeated = others.find(({ heading }, index) => others.findIndex((each) => each.heading === heading) < index);
  if (repeated) throw repeatedHeading(repeated.heading);

  const people = new Map<string, RosterRow & { row: number }>();
  const rowOfEmail = new Map<string, number>();
  const rowOfPlatformId = new Map<string, number>();

  return table.read<RosterRow>({
    survey: leaving.survey,
    parse(cells, row) {
      const staffId = staff.requiredId(cells);
      if (TOTAL.test(staffId)) throw staff.fault(cells, "is a total, not a person.", "是合计行，不是人员。");
      const person: RosterRow & { row: number } = {
        row,
        staffId,
        name: names.required(cells),
        roles: readRoles(cells, roles),
        // `fromEntries` defines own properties, so a heading such as `__proto__` is only a key.
        attributes: Object.fromEntries(
          others.map((other) => [other.heading, withoutAddresses(other.optional(cells, MAX_TEXT_CHARS))]),
        ),
      };
      if (emails.exists) person.email = readEmail(cells, emails);
      if (departments.exists) person.department = readDepartment(cells, departments);
      if (platformIds.exists) person.platformId = platformIds.optionalId(cells) || null;
      const left = leaving.read(cells, row);
      if (left) person.left = left;
      // Any other status, such as "part-time", is a cohort filter like the other columns.
      if (status.exists)
        person.attributes[status.heading] = standingNamed(status.peek(cells)) ? "" : status.optional(cells);

      const earlier = people.get(staffId.toLowerCase());
      if (earlier && details(earlier) === details(person)) return table.ignore(SAME_AGAIN);
      if (earlier) {
        throw staff.fault(
          cells,
          `is also in row ${earlier.row}, with different details.`,
          `也出现在第 ${earlier.row} 行，且内容不同。`,
        );
      }
      checkUnclaimed(cells, emails, rowOfEmail.get(person.email ?? ""));
      checkUnclaimed(cells, platformIds, rowOfPlatformId.get(person.platformId ?? ""));
      people.set(staffId.toLowerCase(), person);
      if (person.email) rowOfEmail.set(person.email, row);
      if (person.platformId) rowOfPlatformId.set(person.platformId, row);
      return person;
    },
  });
}

function details({ name, email, department, roles, platformId, attributes, left }: RosterRow): string {
  return JSON.stringify([name, email, department, roles, platformId, attributes, left]);
}

function checkUnclaimed(cells: Cells, column: Column, ownerRow: number | undefined): void {
  if (ownerRow === undefined) return;
  throw column.fault(cells, `also belongs to the person in row ${ownerRow}.`, `与第 ${ownerRow} 行的另一人重复。`);
}

export function readEmail(cells: Cells, column: Column): string | null {
  const email = column
    .optional(cells, MAX_EMAIL_CHARS)
    .normalize("NFKC")
    .toLowerCase()
    .replace(/^mailto:|^[^<@]*<([^>]*)>$/, "$1");
  if (email && !EMAIL.test(email)) throw column.fault(cells, "is not an email address.", "不是有效的邮箱地址。");
  return email || null;
}

function readDepartment(cells: Cells, column: Column): string[] | null {
  const path = column
    .optional(cells, MAX_TEXT_CHARS)
    .split(/[>＞]| \/ /)
    .map((unit) => unit.trim())
    .filter(Boolean);
  if (path.length > MAX_DEPARTMENT_DEPTH || path.some((unit) => unit.length > MAX_NAME_CHARS)) {
    throw column.fault(
      cells,
      `may have at most ${MAX_DEPARTMENT_DEPTH} levels, each of at most ${MAX_NAME_CHARS} characters.`,
      `最多 ${MAX_DEPARTMENT_DEPTH} 级，每级最多 ${MAX_NAME_CHARS} 个字符。`,
    );
  }
  return path.length > 0 ? path : null;
}

function readRoles(cells: Cells, column: Column): Role[] {
  const named = column
    .optional(cells)
    .split(/[,;/|+&，；、／和兼]| and /i)
    .filter((part) => part.trim())
    .flatMap((part) => roleNamed(part) ?? part.trim().split(" ").map(roleNamed));
  if (named.includes(undefined)) {
    throw column.fault(cells, `may name only ${ROLES.join(", ")}.`, "只能是教师、听课人、负责人或管理员。");
  }
  return ROLES.filter((role) => named.includes(role));
}
