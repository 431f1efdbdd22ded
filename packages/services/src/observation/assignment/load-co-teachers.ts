import type { Database } from "@teachline/db/connect";
import { select } from "@teachline/db/query";
import type { Term } from "@teachline/domain/terms";
import { sql } from "drizzle-orm";
import { inTerm } from "./scope";

/** For each teacher, those with whom they share a course and a class in a term. With `teacherId`, for that one alone. */
export async function loadCoTeachers(db: Database, term: Term, teacherId?: number): Promise<Map<number, number[]>> {
  const rows = await select<{ id: number; others: number[] }>(
    db,
    sql`select own.teacher_id as id, array_agg(distinct other.teacher_id) as others
        from teaching own join teaching other using (course, class)
        where ${inTerm(sql`own.term`, term)} and ${inTerm(sql`other.term`, term)} and other.teacher_id <> own.teacher_id
          and ${teacherId === undefined ? sql`true` : sql`own.teacher_id = ${teacherId}`}
        group by 1`,
  );
  return new Map(rows.map(({ id, others }) => [id, others]));
}
