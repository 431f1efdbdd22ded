import { groupBy } from "@teachline/domain/group-by";
import type { Ignored } from "@teachline/domain/import-plan";
import type { RowProblem } from "@teachline/domain/refusal";
import type { Holding } from "../../people/held-rows";
import {
  enlistIdentities,
  fullKey,
  type Identity,
  loadMatcher,
  type Matcher,
  noteUnmatched,
} from "../../people/identities";
import type { ImportScope } from "../importer";

type Named = { row: number; teacher: Identity[] };

export type Sorted<Row> = {
  matched: (Row & { teacherId: number })[];
  /** Under the identity by which they are on the waiting list. */
  unmatched: (Row & { identity: Identity })[];
  ignored: Ignored[];
  match: Matcher;
};

const NO_TEACHERS = { en: "About people marked as not teachers.", zh: "已标记为非教师的人员。" };

/** Finds each row's teacher, and puts those whom the roster lacks on the waiting list. */
export async function sortByTeacher<Row extends Named>(
  { tx, importId }: ImportScope,
  rows: Row[],
): Promise<Sorted<Row>> {
  const match = await loadMatcher(tx);
  const matched: Sorted<Row>["matched"] = [];
  const unknown: Sorted<Row>["unmatched"] = [];
  for (const row of rows) {
    const teacherId = match(withoutNamesakes(row.teacher));
    if (teacherId !== null) matched.push({ ...row, teacherId });
    else if (row.teacher[0]) unknown.push({ ...row, identity: row.teacher[0] });
  }
  const people = [...groupBy(unknown, ({ identity }) => fullKey(identity)).values()].map((same) => {
    const [{ identity, teacher }] = same;
    const label = teacher.find(({ kind, value }) => kind === "name" && value !== identity.value)?.value;
    return { identity, label, rows: same.length, importId };
  });
  await noteUnmatched(tx, people);
  const listed = await enlistIdentities(tx, people);
  const unmatched = unknown.filter(({ identity }) => !listed.get(fullKey(identity))?.dismissed);
  return { matched, unmatched, match, ignored: [{ reason: NO_TEACHERS, count: unknown.length - unmatched.length }] };
}

/** Everyone on the roster has a staff id, so a name beside one that the roster lacks may be a namesake's. */
function withoutNamesakes(identities: Identity[]): Identity[] {
  const staffId = identities.find(({ kind }) => kind === "staff-id");
  return identities.filter(({ kind, value }) => kind !== "name" || !staffId || value === staffId.value);
}

/** Which rows found no room is not known, so each of those waiting is named. */
export function overflowProblems({ overflow }: Holding, unmatched: Named[]): RowProblem[] {
  const text = {
    en: "The roster lacks this teacher, and the waiting list is too full to hold all such rows. Match or dismiss people on it, then import the file again.",
    zh: "名册中没有这位教师，且待匹配名单已满，无法暂存全部记录。请先处理名单中的人员，再重新导入。",
  };
  return overflow > 0 ? unmatched.map(({ row }) => ({ row, text })) : [];
}
