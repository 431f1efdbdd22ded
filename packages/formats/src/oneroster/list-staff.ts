import { type Day, later } from "@teachline/domain/calendar";
import { groupBy } from "@teachline/domain/group-by";
import type { RowProblem } from "@teachline/domain/refusal";
import { MAX_DEPARTMENT_DEPTH } from "../limits";
import type { Parsed } from "../read-options";
import type { RosterRow } from "../read-roster";
import type { Records } from "./records";

/**
 * The staff as rows of a roster. No role is passed on but that a new person teaches or does not: the sender's
 * administrators are not ours, and its roles must not take away ours.
 */
export function listStaff({ orgs, roles, users }: Records, today: Day): Parsed<RosterRow> {
  const pathOf = orgPaths(orgs);
  const rolesOf = groupBy(
    roles.map(([, role]) => role),
    (role) => role.user,
  );
  const rows: Parsed<RosterRow>["rows"] = [];
  const problems: RowProblem[] = [];
  const claimed = new Map<string, string>();
  for (const [id, { row, staffId, name, email, enabled, role, org }] of users) {
    const keys = [`id ${staffId.toLowerCase()}`, ...(email ? [`email ${email}`] : [])];
    const holder = keys.map((key) => claimed.get(key)).find(Boolean);
    if (holder) {
      const text = {
        en: `users.csv: ${name} has the same identifier or email as ${holder}.`,
        zh: `users.csv：${name}的编号或邮箱与${holder}相同。`,
      };
      problems.push({ row, text });
      continue;
    }
    for (const key of keys) claimed.set(key, name);
    const all = rolesOf.get(id) ?? [];
    const held = all.filter(({ until }) => until === null || until > today);
    const main = held.find(({ primary }) => primary) ?? held[0];
    const ends = all.flatMap(({ until }) => until ?? []);
    const left = !role && held.length === 0 ? { day: ends.length > 0 ? ends.reduce(later) : null } : undefined;
    rows.push({
      row,
      staffId,
      name,
      email,
      department: pathOf(org || (main?.org ?? "")),
      roles: [],
      attributes: {},
      ...(role !== "teacher" && !all.some((one) => one.role === "teacher") && { supports: true }),
      ...((left || !enabled) && { left: left ?? { day: null } }),
    });
  }
  return { rows, problems };
}

/** A single organisation at the top is the institution itself. */
function orgPaths(records: Records["orgs"]): (id: string) => string[] | null {
  const orgs = new Map(records);
  const tops = records.filter(([, org]) => !orgs.has(org.parent));
  if (tops[0] && tops.length === 1) orgs.delete(tops[0][0]);
  return (id) => {
    const path = new Set<{ name: string }>();
    for (let org = orgs.get(id); org && !path.has(org); org = orgs.get(org.parent)) path.add(org);
    const names = [...path].map((org) => org.name).reverse();
    return names.length > 0 ? names.slice(0, MAX_DEPARTMENT_DEPTH) : null;
  };
}
