import { batch, chunks, only, select } from "@teachline/db/query";
import type { Day } from "@teachline/domain/calendar";
import { termOf } from "@teachline/domain/terms";
import type { TeachingRow } from "@teachline/formats/read-teaching";
import { memoize } from "@teachline/formats/values/memoize";
import { sql } from "drizzle-orm";
import { grantRoles } from "../people/grant-roles";
import type { Importer } from "./importer";
import { matchTeachers } from "./match-teachers";
import { firstSpelling } from "./spelling";

const MAX_TERMS_NOTED = 10;

type Pair = { term: Day; course: string; className: string; teacherId: number; classSize: number };

/** Adds pairs and corrects class sizes. Pairs that the file lacks stay, as each department may send its own file. */
export const importTeaching: Importer<TeachingRow> = async ({ tx, settings, importId }, rows) => {
  const { matched, problems } = await matchTeachers(tx, rows);
  const spell = memoize(firstSpelling());
  const startOf = memoize((day: Day) => termOf(day, settings.termStartMonths).start);
  const keyOf = ({ term, course, className, teacherId }: Pair): string =>
    [startOf(term), spell(course), spell(className), teacherId].join("\n");
  const stored = await select<Pair>(
    tx,
    sql`select term, course, class as "className", teacher_id as "teacherId", class_size as "classSize"
        from teaching order by id`,
  );
  const known = new Map(stored.map((pair) => [keyOf(pair), pair]));

  const pairs = new Map<string, Pair & { row: number }>();
  let accepted = 0;
  for (const { row, term, course, className, teacherId, classSize } of matched) {
    const pair = { term: term.start, course: spell(course), className: spell(className), teacherId, classSize };
    const key = keyOf(pair);
    const earlier = pairs.get(key);
    if (earlier && earlier.classSize !== classSize) {
      const text = {
        en: `Row ${earlier.row} has the same teacher, course and class with ${earlier.classSize} students, not ${classSize}.`,
        zh: `第 ${earlier.row} 行的教师、课程和班级与此相同，但人数是 ${earlier.classSize} 而非 ${classSize}。`,
      };
      problems.push({ row, text });
      continue;
    }
    accepted += 1;
    if (!earlier) pairs.set(key, { ...pair, ...known.get(key), classSize, row });
  }

  let added = 0;
  let updated = 0;
  for (const some of chunks([...pairs.values()])) {
    const counts = await select<{ added: number; updated: number }>(
      tx,
      sql`with given as (
            select * from ${batch(some, {
              term: ["date", (pair) => pair.term],
              course: ["text", (pair) => pair.course],
              class: ["text", (pair) => pair.className],
              teacher_id: ["int", (pair) => pair.teacherId],
              class_size: ["int", (pair) => pair.classSize],
            })}),
          written as (
            insert into teaching (term, course, class, teacher_id, class_size, import_id)
            select *, ${importId} from given
            on conflict (term, class, course, teacher_id) do update set class_size = excluded.class_size
              where teaching.class_size <> excluded.class_size
            returning id, class_size, import_id is not distinct from ${importId} as added),
          claimed as (
            insert into teaching_claims (teaching_id, class_size, size_before, import_id)
            select id, class_size, null, ${importId}::int from written where added
            union all
            select id, given.class_size, teaching.class_size, ${importId}
            from given join teaching using (term, class, course, teacher_id)
            on conflict do nothing)
          select (count(*) filter (where added))::int as added, (count(*) filter (where not added))::int as updated
          from written`,
    );
    added += only(counts).added;
    updated += only(counts).updated;
  }
  const teachers = new Set([...pairs.values()].map((pair) => pair.teacherId));
  await grantRoles(
    tx,
    [...teachers].map((personId) => ({ personId, role: "teacher", unitId: settings.rootUnitId })),
  );
  const terms = new Map(matched.map(({ termLabel, term }) => [termLabel, term]));
  const notes = [...terms].slice(0, MAX_TERMS_NOTED).map(([label, { start, end }]) => ({
    en: `“${label}” is read as the term from ${start} to ${end}.`,
    zh: `“${label}”被识别为 ${start} 至 ${end} 的学期。`,
  }));
  return { added, updated, repeated: accepted - added - updated, problems, notes };
};
