import { integers, only, select } from "@teachline/db/query";
import { type Day, later } from "@teachline/domain/calendar";
import type { Localized } from "@teachline/domain/locale";
import { sql } from "drizzle-orm";
import { loadPeople, type PersonDetails } from "../../people/load-people";
import { placePeople } from "../../people/place-people";
import type { ImportScope } from "../importer";
import type { Edit } from "../plan-roster";
import { isMost, type RosterChoices } from "./ask-choices";

export type Departures = Record<"left" | "spared" | "missing", PersonDetails[]> & { notes: Localized[] };

const BAD_ROWS = {
  en: "Nobody leaves for being missing, as they may be in a bad row. Correct those rows, and import the file again.",
  zh: "缺少的人员可能就在有问题的行中，因此不会被登记离职。请修正这些行后重新导入。",
};

const unconfirmed = (count: number): Localized => ({
  en: `More than half of the roster is missing, so none of them leaves until you confirm their number (in the command, --set missing=${count}).`,
  zh: `名册中超过一半的人员不在文件中。确认其人数（${count}）之前，他们不会被登记离职。`,
});

/** Ends the membership of those whom the file marks as having left and, if it lists everyone, of those it lacks. */
export async function seeOff(
  { tx, settings, importId }: ImportScope,
  edits: Edit[],
  missing: PersonDetails[],
  { whole, confirmed, hasBadRows }: RosterChoices,
): Promise<Departures> {
  const stayed = edits.filter(({ before }) => before && before.unitId !== null).length;
  const doubtful = isMost(missing.length, missing.length + stayed) && confirmed !== missing.length;
  const notes = !whole ? [] : hasBadRows ? [BAD_ROWS] : doubtful ? [unconfirmed(missing.length)] : [];
  const absent = whole && notes.length === 0 ? missing : [];
  const days = new Map<string, Day | null>([
    ...absent.map(({ staffId }) => [staffId, null] as const),
    ...edits.flatMap(({ staffId, left }) => (left ? [[staffId, left.day] as const] : [])),
  ]);
  const departures = { left: [], spared: [], missing: absent.length > 0 ? [] : missing, notes };
  if (days.size === 0) return departures;

  const present = (await loadPeople(tx)).filter((person) => person.unitId !== null);
  const going = present.filter((person) => days.has(person.staffId));
  const { authorId } = only(
    await select<{ authorId: number | null }>(
      tx,
      sql`select author_id as "authorId" from imports where id = ${importId}`,
    ),
  );
  const needed = lastAdministrators(present, (person) => days.has(person.staffId) && person.id !== authorId);
  const spared = going.filter((person) => person.id === authorId || needed.includes(person));
  const left = going.filter((person) => !spared.includes(person));
  const starts = await select<{ id: number; day: Day }>(
    tx,
    sql`select person_id as id, from_day as day from memberships
        where person_id = any(${integers(left.map((person) => person.id))}) and until_day is null and from_day is not null`,
  );
  const since = new Map(starts.map(({ id, day }) => [id, day]));
  await placePeople(
    tx,
    left.map(({ id, staffId }) => {
      const day = days.get(staffId) ?? settings.today;
      return { personId: id, unitId: null, day: later(day, since.get(id) ?? day) };
    }),
  );
  return { ...departures, left, spared };
}

/** Those of the people who go without whom no administrator would be left, or none who can sign in. */
export function lastAdministrators(
  present: PersonDetails[],
  goes: (person: PersonDetails) => boolean,
): PersonDetails[] {
  const all = present.filter(({ grants }) => grants.some(({ role }) => role === "administrator"));
  const able = all.filter(({ account }) => account === "active");
  const administrators = able.length > 0 ? able : all;
  return administrators.every(goes) ? administrators : [];
}
