import { batch, select } from "@teachline/db/query";
import { onerosterStates } from "@teachline/db/schema/undo";
import { Refusal } from "@teachline/domain/refusal";
import { listStaff } from "@teachline/formats/oneroster/list-staff";
import { listTeaching } from "@teachline/formats/oneroster/list-teaching";
import { looksLikeOneRoster, openArchive } from "@teachline/formats/oneroster/open-archive";
import { readRecords } from "@teachline/formats/oneroster/read-records";
import { NO_RECORDS, type Records } from "@teachline/formats/oneroster/records";
import type { RosterRow } from "@teachline/formats/read-roster";
import type { TeachingRow } from "@teachline/formats/read-teaching";
import { desc, sql } from "drizzle-orm";
import type { ImportFormat } from "../format";
import { importRoster } from "../import-roster";
import { importTeaching } from "../import-teaching";
import type { ImportScope, Stored } from "../importer";
import { matchTeachers, staffKey } from "../match-teachers";
import { askRosterChoices } from "../roster/ask-choices";

/** So many imports can be undone in a row with a delta still able to follow. */
const STATES_KEPT = 10;

export const onerosterFormat: ImportFormat = {
  id: "oneroster",
  name: { en: "OneRoster", zh: "OneRoster" },
  kinds: ["roster"],
  recognise: async (file) => (looksLikeOneRoster(file) ? 80 : 0),
  async read(session) {
    const { today, termStartMonths } = session.settings;
    const archive = await openArchive(session.file);
    const isDelta = archive.users?.isDelta ?? true;
    const [last] = await session.context.db
      .select()
      .from(onerosterStates)
      .orderBy(desc(onerosterStates.importId))
      .limit(1);
    if (isDelta && !last) {
      throw new Refusal("invalid", {
        en: "This OneRoster export has no complete users.csv, and none was imported before it. Import a bulk export first.",
        zh: "此 OneRoster 导出没有全量的 users.csv，此前也未导入过。请先导入一份全量（bulk）导出。",
      });
    }
    const earlier = (last?.state ?? NO_RECORDS) as Records;
    const { records, problems, ignored } = await readRecords(archive, earlier);
    const staff = listStaff(records, today);
    const teaching = listTeaching(records, termStartMonths);

    // Only what a delta changes is applied, so that it overrides nothing that was edited here.
    const base = isDelta ? earlier : NO_RECORDS;
    const people = compare(listStaff(base, today).rows, staff.rows, (row) => staffKey(row.staffId));
    const pairs = compare(listTeaching(base, termStartMonths).rows, teaching.rows, pairKey);
    const leavers = staff.problems.length > 0 ? [] : people.gone.map((row) => ({ ...row, left: { day: null } }));
    const rows: (RosterRow & { row: number })[] = [...people.changed, ...leavers];
    const faults = [...problems, ...staff.problems];
    const choices = await askRosterChoices(session, { rows, problems: faults }, isDelta);

    return async (scope) => {
      const roster = await importRoster(scope, rows, choices);
      const stillHere = new Set(staff.rows.map((row) => staffKey(row.staffId)));
      const classes = await storeTeaching(
        scope,
        pairs.changed,
        // What a leaver taught stays on record.
        pairs.gone.filter(({ staffId, term }) => stillHere.has(staffKey(staffId)) && term.end >= today),
      );
      await keepState(scope, records, last?.importId);
      return {
        ...roster,
        added: roster.added + classes.added,
        updated: roster.updated + classes.updated,
        repeated: roster.repeated + classes.repeated,
        problems: [...faults, ...roster.problems, ...classes.problems],
        ignored: [...ignored, ...teaching.ignored, ...(roster.ignored ?? [])],
        notes: [...(classes.notes ?? []), ...(roster.notes ?? [])],
      };
    };
  },
};

const pairKey = ({ staffId, term, course, className }: TeachingRow): string =>
  [staffId, term.start, course, className].join("\n").toLowerCase();

function compare<Row>(before: Row[], after: Row[], keyOf: (row: Row) => string): { changed: Row[]; gone: Row[] } {
  const content = (row: Row): string => JSON.stringify({ ...row, row: 0 });
  const [had, has] = [new Set(before.map(content)), new Set(after.map(keyOf))];
  return { changed: after.filter((row) => !had.has(content(row))), gone: before.filter((row) => !has.has(keyOf(row))) };
}

async function storeTeaching(scope: ImportScope, changed: TeachingRow[], gone: TeachingRow[]): Promise<Stored> {
  // A teacher whom the roster refused or left out has been reported there.
  const known = async (rows: TeachingRow[]) =>
    (
      await matchTeachers(
        scope.tx,
        rows.map((row, index) => ({ ...row, row: index + 1 })),
      )
    ).matched;
  const removed = await select(
    scope.tx,
    sql`with removed as (
          delete from teaching using ${batch(await known(gone), {
            teacher_id: ["int", (pair) => pair.teacherId],
            first_day: ["date", (pair) => pair.term.start],
            last_day: ["date", (pair) => pair.term.end],
            course: ["text", (pair) => pair.course],
            class: ["text", (pair) => pair.className],
          })}
          where teaching.teacher_id = batch.teacher_id and term between first_day and last_day
            and lower(teaching.course) = lower(batch.course) and lower(teaching.class) = lower(batch.class)
          returning teaching.*)
        insert into removed_teaching (import_id, term, course, class, teacher_id, class_size, added_by)
        select ${scope.importId}, term, course, class, teacher_id, class_size, import_id from removed returning 1`,
  );
  const stored = await importTeaching(scope, await known(changed));
  const note = {
    en: `In the teaching table: ${stored.added} added, ${stored.updated} with a new class size, ${removed.length} removed.`,
    zh: `任课表：新增 ${stored.added} 行，更新班级人数 ${stored.updated} 行，删除 ${removed.length} 行。`,
  };
  return { ...stored, updated: stored.updated + removed.length, notes: [note] };
}

async function keepState({ tx, importId }: ImportScope, state: Records, readAfter: number | undefined): Promise<void> {
  const kept = await tx
    .select({ id: onerosterStates.importId })
    .from(onerosterStates)
    .orderBy(desc(onerosterStates.importId));
  if (kept[0]?.id !== readAfter) {
    throw new Refusal("conflict", {
      en: "Another OneRoster export was imported or undone meanwhile. Import this one again.",
      zh: "其间有另一份 OneRoster 导出被导入或撤销，请重新导入此文件。",
    });
  }
  await tx.insert(onerosterStates).values({ importId, state });
  await tx.delete(onerosterStates).where(sql`import_id <= ${kept[STATES_KEPT - 1]?.id ?? 0}`);
}
