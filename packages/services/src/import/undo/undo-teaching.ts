import { only, select } from "@teachline/db/query";
import { sql } from "drizzle-orm";
import { line, type Undoing } from "./undoing";

/** A pair that a later import also names stays, and that import takes over what this one found before it. */
export async function undoTeaching({ tx, past, undoes, keeps, warnings }: Undoing): Promise<void> {
  // Pairs that were stored or put back without a claim.
  await tx.execute(
    sql`insert into teaching_claims (teaching_id, import_id, class_size)
        select id, import_id, class_size from teaching where import_id = ${past.id} on conflict do nothing`,
  );
  const { removed, resized, passed } = only(
    await select<Record<"removed" | "resized" | "passed", number>>(
      tx,
      sql`with dropped as (delete from teaching_claims where import_id = ${past.id} returning *),
          own as (
            select *, (select min(import_id) from teaching_claims where teaching_id = dropped.teaching_id
                       and import_id <> ${past.id} and (import_id > ${past.id} or dropped.size_before is null)) as heir
            from dropped),
          inherited as (
            update teaching_claims set size_before = own.size_before from own
            where teaching_claims.teaching_id = own.teaching_id and teaching_claims.import_id = heir),
          passed as (
            update teaching set import_id = heir from own where id = teaching_id and heir is not null and size_before is null
            returning id),
          resized as (
            update teaching set class_size = size_before from own
            where id = teaching_id and heir is null and size_before <> teaching.class_size returning id),
          removed as (delete from teaching using own where id = teaching_id and heir is null and size_before is null returning id)
          select (select count(*)::int from removed) as removed, (select count(*)::int from resized) as resized,
            (select count(*)::int from own where heir is not null and size_before is distinct from class_size) as passed`,
    ),
  );
  const restored = await tx.execute(
    sql`with taken as (delete from removed_teaching where import_id = ${past.id} returning *)
        insert into teaching (term, course, class, teacher_id, class_size, import_id)
        select term, course, class, teacher_id, class_size, added_by from taken
        where not exists (select from imports where id = added_by and undone_at is not null)
        on conflict do nothing`,
  );
  undoes.push(
    line("pairs", removed, "Rows removed from the teaching table", "从任课表中删除的行"),
    line("sizes", resized, "Class sizes restored", "恢复的班级人数"),
    line("restored-pairs", restored.rowCount, "Rows put back in the teaching table", "恢复到任课表中的行"),
  );
  keeps.push(
    line(
      "later-pairs",
      passed,
      "Rows of the teaching table that a later import also has",
      "之后的导入也包含的任课表行",
    ),
  );
  if (removed + resized > 0) {
    warnings.push({
      en: "Campaigns, observation plans and courses that were made from these rows keep their own copies.",
      zh: "依据这些行创建的调查、听课计划和课程各有副本，不受影响。",
    });
  }
}
