import { isDeepStrictEqual } from "node:util";
import type { RosterRow } from "@teachline/formats/read-roster";
import type { Grant } from "../access/actor";
import type { PersonDetails } from "../people/load-people";

/** A person as they will be once a roster row is applied. */
export type Planned = Pick<
  PersonDetails,
  "staffId" | "name" | "email" | "platformId" | "attributes" | "unitId" | "grants"
>;

export type Edit = Planned & { before: PersonDetails | undefined; left: RosterRow["left"] };

/** A missing column changes nothing. So does a blank email, department or role; any other blank cell clears its value. */
export function planPerson(
  row: RosterRow,
  namedUnitId: number | null,
  before: PersonDetails | undefined,
  rootUnitId: number,
  mayReturn: boolean,
): Planned {
  const attributes = Object.entries({ ...before?.attributes, ...row.attributes }).filter(([, value]) => value !== "");
  // An old roster must not give a leaver their access back.
  const staysAway = before?.unitId === null && !mayReturn;
  const unitId = staysAway ? null : (namedUnitId ?? before?.unitId ?? rootUnitId);
  return {
    staffId: before?.staffId ?? row.staffId,
    name: row.name,
    email: row.email ?? before?.email ?? null,
    platformId: row.platformId === undefined ? (before?.platformId ?? null) : row.platformId,
    attributes: Object.fromEntries(attributes),
    unitId,
    grants: unitId === null ? (before?.grants ?? []) : planGrants(row, unitId, before, rootUnitId),
  };
}

/**
 * A role cell decides who observes and who heads their department. A roster never takes away the teacher
 * or administrator role, which would hide a person's own record or lock everybody out.
 */
function planGrants(row: RosterRow, unitId: number, before: PersonDetails | undefined, rootUnitId: number): Grant[] {
  const roles = row.roles.length === 0 && !before && !row.supports ? (["teacher"] as const) : row.roles;
  const kept = (before?.grants ?? []).filter(({ role }) => {
    // Whoever comes back starts again from what the file says.
    if (before?.unitId === null) return role === "teacher";
    if (role === "head" && unitId !== before?.unitId) return false;
    return (
      role === "teacher" ||
      role === "administrator" ||
      roles.length === 0 ||
      (roles as readonly string[]).includes(role)
    );
  });
  const granted = roles.map((role) => ({ role, unitId: role === "head" ? unitId : rootUnitId }));
  return [...kept, ...granted.filter((grant) => !kept.some((other) => isDeepStrictEqual(grant, other)))];
}

export function isUnchanged(planned: Planned, before: PersonDetails): boolean {
  return Object.entries(planned).every(([field, value]) => isDeepStrictEqual(value, before[field as keyof Planned]));
}
