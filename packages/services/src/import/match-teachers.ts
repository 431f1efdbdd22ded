import type { Database } from "@teachline/db/connect";
import { people } from "@teachline/db/schema/people";
import type { Localized } from "@teachline/domain/locale";
import type { RowProblem } from "@teachline/domain/refusal";
import { loadFormerStaffIds } from "../people/former-staff-ids";

/** Staff ids are the same in any letter case. */
export const staffKey = (staffId: string): string => staffId.toLowerCase();

const withoutZeros = (staffId: string): string => staffKey(staffId).replace(/^0+/, "");

/** Gives the person on the roster, leavers included, who has a staff id, or else why there is none. */
export async function loadStaffIds(tx: Database): Promise<(staffId: string) => number | Localized> {
  const roster = await tx.select({ id: people.id, staffId: people.staffId }).from(people);
  const known = [...(await loadFormerStaffIds(tx)), ...roster];
  const ids = new Map(known.map((person) => [staffKey(person.staffId), person.id]));
  const lookalikes = new Map(roster.map((person) => [withoutZeros(person.staffId), person.staffId]));
  return (staffId) => {
    const teacherId = ids.get(staffKey(staffId));
    if (teacherId !== undefined) return teacherId;
    const lookalike = lookalikes.get(withoutZeros(staffId));
    const hint = lookalike
      ? {
          en: ` The roster has “${lookalike}”: a spreadsheet may have dropped the leading zeros.`,
          zh: `名册中有“${lookalike}”，可能是表格软件去掉了开头的 0。`,
        }
      : roster.length <= 1
        ? { en: " Import the roster first.", zh: "请先导入名册。" }
        : { en: "", zh: "" };
    return {
      en: `no teacher has the staff id “${staffId}”.${hint.en}`,
      zh: `没有工号为“${staffId}”的教师。${hint.zh}`,
    };
  };
}

/** Finds the person of each row. */
export async function matchTeachers<Row extends { row: number; staffId: string }>(
  tx: Database,
  rows: Row[],
): Promise<{ matched: (Row & { teacherId: number })[]; problems: RowProblem[] }> {
  const find = await loadStaffIds(tx);
  const matched: (Row & { teacherId: number })[] = [];
  const problems: RowProblem[] = [];
  for (const row of rows) {
    const found = find(row.staffId);
    if (typeof found === "number") matched.push(Object.assign(row, { teacherId: found }));
    else problems.push({ row: row.row, text: found });
  }
  return { matched, problems };
}
