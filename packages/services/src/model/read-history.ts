import type { Database } from "@teachline/db/connect";
import { chunks, select } from "@teachline/db/query";
import type { Day } from "@teachline/domain/calendar";
import type { Evidence } from "@teachline/domain/evidence";
import { termOf } from "@teachline/domain/terms";
import { OBSERVED_SOURCES } from "@teachline/models/tracer/raters";
import type { TermCount } from "@teachline/models/training/held-out-term";
import { sql } from "drizzle-orm";
import { loadEvidence } from "../scoring/load-evidence";

const TEACHERS_PER_QUERY = 50;
const IS_RATING = sql`source <> 'log' and voided_at is null`;

/** The unit and the attributes serve only to check a backtest for bias. */
export type RatedTeacher = { teacherId: number; unit: string | null; attributes: Record<string, string> };

/** By staff id, so that the order in which the roster arrived cannot change the model. */
export function listRatedTeachers(db: Database): Promise<RatedTeacher[]> {
  return select(
    db,
    sql`select people.id as "teacherId", attributes, coalesce(
            (select string_agg(above.name, ' > ' order by cardinality(above.path)) from units above
             where above.id = any(units.path[2:])), units.name) as unit
        from people
          left join memberships on person_id = people.id and until_day is null
          left join units on units.id = unit_id
        where exists (select from evidence where teacher_id = people.id and ${IS_RATING})
        order by staff_id`,
  );
}

/** One item for each teacher, in order. */
export async function* histories(db: Database, teachers: RatedTeacher[]): AsyncIterable<Evidence[]> {
  for (const some of chunks(teachers, TEACHERS_PER_QUERY)) {
    const wanted = some.map(({ teacherId }) => ({ teacherId, fromDay: null }));
    yield* (await loadEvidence(db, wanted)).values();
  }
}

export async function countTerms(db: Database, through: Day, termStartMonths: number[]): Promise<TermCount[]> {
  const teachers = await select<{ firstDay: Day; months: Day[] | null }>(
    db,
    sql`select min(day) as "firstDay", array_agg(distinct to_char(day, 'YYYY-MM-01'))
            filter (where source::text = any(${sql.param(OBSERVED_SOURCES)}::text[])) as months
        from evidence where ${IS_RATING} and day <= ${through} group by teacher_id`,
  );
  const counts = new Map<Day, number>();
  for (const { firstDay, months } of teachers) {
    for (const start of new Set(months?.map((month) => termOf(month, termStartMonths).start))) {
      if (firstDay < start) counts.set(start, (counts.get(start) ?? 0) + 1);
    }
  }
  return [...counts].map(([start, count]) => ({ term: termOf(start, termStartMonths), teachers: count }));
}
