import type { Day } from "@teachline/domain/calendar";

/** `row` is where the record stood in the file that last brought it. */
export type User = {
  row: number;
  staffId: string;
  name: string;
  email: string | null;
  enabled: boolean;
  /** In 1.1, which has no file of roles. */
  role: string;
  org: string;
};
export type Role = { user: string; role: string; org: string; primary: boolean; until: Day | null };
/** `teacher` is null for a student, of whom nothing is kept: the record's own id is hashed too. */
export type Enrollment = { class: string; teacher: string | null; until: Day | null };

export type RecordOf = {
  orgs: { name: string; parent: string };
  academicSessions: { from: Day; until: Day };
  courses: { title: string };
  classes: { title: string; code: string; course: string; sessions: string[]; isHomeroom: boolean };
  roles: Role;
  users: User;
  enrollments: Enrollment;
};

export type FileName = keyof RecordOf;

/** The sender's records that we have a use for, by their `sourcedId`. It is stored, so that a delta can follow. */
export type Records = { [Name in FileName]: [id: string, record: RecordOf[Name]][] };

export const NO_RECORDS: Records = {
  orgs: [],
  academicSessions: [],
  courses: [],
  classes: [],
  roles: [],
  users: [],
  enrollments: [],
};

/** A bulk file replaces the earlier records, and a delta changes them. Null deletes one. */
export function applyChanges<Record>(
  earlier: [string, Record][],
  changes: [string, Record | null][],
): [string, Record][] {
  const records = new Map(earlier);
  for (const [id, record] of changes) {
    if (record) records.set(id, record);
    else records.delete(id);
  }
  return [...records];
}
