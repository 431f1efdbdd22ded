import type { Database } from "@teachline/db/connect";
import { lock } from "@teachline/db/locks";
import { batch, type Columns, integers, select } from "@teachline/db/query";
import type { Localized } from "@teachline/domain/locale";
import type { RowProblem } from "@teachline/domain/refusal";
import type { RosterRow } from "@teachline/formats/read-roster";
import { sql } from "drizzle-orm";
import { refuseRealPeople } from "../demo/refuse-real-people";
import type { Settings } from "../installation/read-settings";
import { announceAccess } from "../live/announce";
import { grantRoles } from "../people/grant-roles";
import { loadPeople, type PersonDetails } from "../people/load-people";
import { joiningDay } from "../people/membership";
import { placePeople } from "../people/place-people";
import { loadUnitTree } from "../unit/unit-tree";
import type { Importer, Stored } from "./importer";
import { staffKey } from "./match-teachers";
import { isUnchanged, type Planned, planPerson } from "./plan-roster";

const SAMPLE_SIZE = 5;

type Edit = Planned & { before: PersonDetails | undefined };

/** Adds and updates people. Someone missing from the file stays as they are, so a roster may come in parts. */
export const importRoster: Importer<RosterRow> = async ({ tx, settings }, rows) => {
  await lock(tx, "people");
  const everyone = await loadPeople(tx);
  const byStaffId = new Map(everyone.map((person) => [staffKey(person.staffId), person]));
  const byEmail = new Map(everyone.map((person) => [person.email, person]));
  const tree = await loadUnitTree(tx, settings.rootUnitId);
  const hasDepartments = tree.isDivided || rows.some((row) => row.department);
  const problems: RowProblem[] = [];
  const edits: Edit[] = [];

  async function plan(row: RosterRow): Promise<Edit | { problem: Localized }> {
    const before = byStaffId.get(staffKey(row.staffId));
    const holder = row.email ? byEmail.get(row.email) : undefined;
    if (holder && holder !== before) {
      return {
        problem: {
          en: `the email “${row.email}” belongs to ${holder.name} (${holder.staffId}).`,
          zh: `邮箱“${row.email}”已属于${holder.name}（${holder.staffId}）。`,
        },
      };
    }
    const unit = row.department ? await tree.resolve(row.department) : undefined;
    if (unit === null) {
      const name = row.department?.[0];
      return {
        problem: {
          en: `several units are called “${name}”. Write its path, as in “Faculty > ${name}”.`,
          zh: `有多个单位名为“${name}”。请写出完整路径，如“学院 > ${name}”。`,
        },
      };
    }
    const planned = planPerson(row, unit?.id ?? null, before, settings.rootUnitId);
    // Otherwise one blank cell would open every teacher's record to a head of department.
    if (row.roles.includes("head") && !unit && planned.unitId === settings.rootUnitId && hasDepartments) {
      return {
        problem: {
          en: `a head needs a department. For a head of everything, write “${settings.institution}”.`,
          zh: `负责人须填写部门。如果负责整个院校，请填写“${settings.institution}”。`,
        },
      };
    }
    return { ...planned, before };
  }

  // Longest paths first, so that "Mechatronics" finds "Engineering > Mechatronics" wherever that row stands.
  for (const row of rows.toSorted((a, b) => (b.department?.length ?? 0) - (a.department?.length ?? 0))) {
    const outcome = await plan(row);
    if ("problem" in outcome) problems.push({ row: row.row, text: outcome.problem });
    else edits.push(outcome);
  }

  const changed = edits.filter(({ before, ...planned }) => !before || !isUnchanged(planned, before));
  const added = changed.filter((edit) => !edit.before).length;
  if (added > 0) refuseRealPeople(settings);
  if (changed.length > 0) await applyEdits(tx, settings, changed);
  return {
    added,
    updated: changed.length - added,
    repeated: edits.length - changed.length,
    problems,
    sample: sampleOf(rows),
  };
};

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
  await announceAccess(tx, null);
}
