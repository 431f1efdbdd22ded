import type { Database } from "@teachline/db/connect";
import { lock } from "@teachline/db/locks";
import { batch, type Columns, integers, select } from "@teachline/db/query";
import { groupBy } from "@teachline/domain/group-by";
import type { Localized } from "@teachline/domain/locale";
import type { RowProblem } from "@teachline/domain/refusal";
import type { RosterRow } from "@teachline/formats/read-roster";
import { sql } from "drizzle-orm";
import { refuseRealPeople } from "../demo/refuse-real-people";
import type { Settings } from "../installation/read-settings";
import { announceAccess } from "../live/announce";
import { loadStaffLookup } from "../people/former-staff-ids";
import { grantRoles } from "../people/grant-roles";
import { loadPeople } from "../people/load-people";
import { joiningDay } from "../people/membership";
import { placePeople } from "../people/place-people";
import { settleIdentities } from "../people/waiting/settle-identities";
import { loadUnitTree } from "../unit/unit-tree";
import type { ImportScope, Stored } from "./importer";
import { staffKey } from "./match-teachers";
import { type Edit, isUnchanged, planPerson } from "./plan-roster";
import type { RosterChoices } from "./roster/ask-choices";
import { describeChanges } from "./roster/describe-changes";
import { openJournal } from "./roster/journal";
import { seeOff } from "./roster/see-off";

const SAMPLE_SIZE = 5;

const OLD_ID = {
  en: "Under the id of a record that was merged into another person of this file.",
  zh: "使用的是已被合并记录的工号，而此人在本文件中另有一行。",
};
const NEVER_HERE = {
  en: "People who are not on the roster and have left, with no leaving date.",
  zh: "不在名册中、已离职且没有离职日期的人员。",
};

/** Adds, updates and moves people, and ends the membership of those who leave. By default nobody missing does. */
export async function importRoster(
  scope: ImportScope,
  given: (RosterRow & { row: number })[],
  choices: RosterChoices = {},
): Promise<Stored> {
  const { context, tx, settings } = scope;
  await lock(tx, "people");
  const everyone = await loadPeople(tx);
  const personOf = await loadStaffLookup(tx, everyone);
  const journal = await openJournal(scope);
  const namesakes = groupBy(given, (row) => personOf(row.staffId));
  const distinct = given.filter((row) => {
    const person = personOf(row.staffId);
    if (!person) return true;
    const same = namesakes.get(person) ?? [row];
    return row === (same.find(({ staffId }) => staffKey(staffId) === staffKey(person.staffId)) ?? same[0]);
  });
  const rows = distinct.filter((row) => personOf(row.staffId) || row.left?.day !== null);
  const byEmail = new Map(everyone.map((person) => [person.email, person]));
  const tree = await loadUnitTree(tx, settings.rootUnitId);
  const hasDepartments = tree.isDivided || rows.some((row) => row.department);
  const problems: RowProblem[] = [];
  const edits: Edit[] = [];

  async function plan(row: RosterRow): Promise<Edit | { problem: Localized }> {
    const before = personOf(row.staffId);
    const holder = row.email ? byEmail.get(row.email) : undefined;
    if (holder && holder !== before) {
      return {
        problem: {
          en: `the email “${row.email}” belongs to ${holder.name} (${holder.staffId}).`,
          zh: `邮箱“${row.email}”已属于${holder.name}（${holder.staffId}）。`,
        },
      };
    }
    // Leaving is no move, whatever department the file now files them under.
    const unit = row.department && !(before && row.left) ? await tree.resolve(row.department) : undefined;
    if (unit === null) {
      const name = row.department?.[0];
      return {
        problem: {
          en: `several units are called “${name}”. Write its path, as in “Faculty > ${name}”.`,
          zh: `有多个单位名为“${name}”。请写出完整路径，如“学院 > ${name}”。`,
        },
      };
    }
    const planned = planPerson(
      row,
      unit?.id ?? null,
      before,
      settings.rootUnitId,
      Boolean(choices.returning) && !row.left,
    );
    // Otherwise one blank cell would open every teacher's record to a head of department.
    if (row.roles.includes("head") && !unit && !row.left && planned.unitId === settings.rootUnitId && hasDepartments) {
      return {
        problem: {
          en: `a head needs a department. For a head of everything, write “${settings.institution}”.`,
          zh: `负责人须填写部门。如果负责整个院校，请填写“${settings.institution}”。`,
        },
      };
    }
    return { ...planned, before, left: row.left };
  }

  // Longest paths first, so that "Mechatronics" finds "Engineering > Mechatronics" wherever that row stands.
  for (const row of rows.toSorted((a, b) => (b.department?.length ?? 0) - (a.department?.length ?? 0))) {
    const outcome = await plan(row);
    if ("problem" in outcome) problems.push({ row: row.row, text: outcome.problem });
    else edits.push(outcome);
  }

  const changed = edits.filter(({ before, left, ...planned }) => !before || !isUnchanged(planned, before));
  const added = changed.filter((edit) => !edit.before).length;
  if (added > 0) refuseRealPeople(settings);
  if (changed.length > 0) await applyEdits(tx, settings, changed);
  const missing = choices.isDelta ? [] : everyone.filter((person) => person.unitId !== null && !namesakes.has(person));
  const hasBadRows = choices.hasBadRows || problems.length > 0;
  const departures = await seeOff(scope, edits, missing, { ...choices, hasBadRows });
  await journal.close(edits.flatMap(({ before, unitId }) => (before && unitId !== null ? before.id : [])));
  await announceAccess(tx, null);
  const brought = await settleIdentities(context, tx);

  const touched = new Set([...changed, ...departures.left].map((one) => one.staffId));
  const welcome = {
    en: `Rows that were waiting for these people, and are brought in: ${brought}.`,
    zh: `已补入此前等待匹配这些人员的 ${brought} 行数据。`,
  };
  return {
    added,
    updated: touched.size - added,
    repeated: edits.filter((edit) => !touched.has(edit.staffId)).length,
    problems,
    ignored: [
      { reason: OLD_ID, count: given.length - distinct.length },
      { reason: NEVER_HERE, count: distinct.length - rows.length },
    ],
    notes: [...departures.notes, ...(brought > 0 ? [welcome] : [])],
    sample: sampleOf(rows),
    roster: await describeChanges(tx, edits, departures),
  };
}

function sampleOf(rows: RosterRow[]): Stored["sample"] {
  const people = rows.map(({ staffId, name, department }) => ({
    staffId,
    name,
    department: department?.join(" > ") ?? "",
  }));
  const telling = people.filter(({ name, department }) => /[^ -~]/.test(name + department));
  return [...new Set([...telling.slice(0, SAMPLE_SIZE), ...people.slice(0, SAMPLE_SIZE)])].slice(0, SAMPLE_SIZE);
}

const DETAILS: Columns<Edit> = {
  staff_id: ["text", (edit) => edit.staffId],
  name: ["text", (edit) => edit.name],
  email: ["text", (edit) => edit.email],
  platform_id: ["text", (edit) => edit.platformId],
  attributes: ["jsonb", (edit) => JSON.stringify(edit.attributes)],
};

async function applyEdits(tx: Database, { rootUnitId, today }: Settings, edits: Edit[]): Promise<void> {
  const saved = await select<{ id: number; staffId: string }>(
    tx,
    sql`insert into people (staff_id, name, email, platform_id, attributes, joined_on)
        select *, ${joiningDay(today)} from ${batch(edits, DETAILS)}
        on conflict (lower(staff_id)) do update
        set name = excluded.name, email = excluded.email, platform_id = excluded.platform_id, attributes = excluded.attributes
        returning id, staff_id as "staffId"`,
  );
  const ids = new Map(saved.map((person) => [person.staffId, person.id]));
  const identified = edits.map((edit) => ({ ...edit, personId: ids.get(edit.staffId) as number }));
  await placePeople(
    tx,
    identified
      .filter(({ unitId, before }) => unitId !== before?.unitId)
      // A first department for someone who had none is not a move: they were there all along.
      .map(({ personId, unitId, before }) => ({
        personId,
        unitId,
        day: before && before.unitId !== rootUnitId ? today : null,
      })),
  );
  await tx.execute(sql`delete from grants where person_id = any(${integers([...ids.values()])})`);
  await grantRoles(
    tx,
    identified.flatMap(({ personId, grants }) => grants.map((grant) => ({ ...grant, personId }))),
  );
}
