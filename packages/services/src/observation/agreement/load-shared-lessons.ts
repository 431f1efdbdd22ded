import { select } from "@teachline/db/query";
import type { Day } from "@teachline/domain/calendar";
import type { DisputeMark } from "@teachline/domain/dispute";
import type { Answers } from "@teachline/domain/form/form";
import { type SQL, sql } from "drizzle-orm";
import type { Context } from "../../context";
import { RECORD_MARKS, RECORD_STANDS } from "../../dispute/marks";
import { hasErasedRater } from "../../erasure/erased-raters";
import { isNamedObservation } from "../named-observation";
import { type ImportedRating, type Mark, markReader } from "./marks";

/** `rater` is a staff id, or what a file called them, in lower case. */
export type Scoring = { rater: string; raterName: string; marks: Mark[] };

type Row = Omit<Scoring, "marks"> & { teacherId: number; day: Day; disputes: DisputeMark[] | null } & (
    | { instrumentId: string; version: number; given: Answers }
    | { instrumentId: null; version: null; given: ImportedRating[] }
  );

/**
 * Each lesson that two or more named raters scored, on sheets or in imported rows. A lesson is a teacher and a day.
 * `teachers` is a condition on a row of `people`, and `days` on a column `day`.
 */
export async function loadSharedLessons(context: Context, teachers: SQL, days: SQL): Promise<Scoring[][]> {
  const isSheet = sql`records.source = 'observation' and records.voided_at is null`;
  const rows = await select<Row>(
    context.db,
    // Few lessons are shared, so the likely ones are found from two indexes alone. A sheet may have given no evidence.
    sql`with likely as (
          select people.id as teacher_id, day from people, lateral (
            select day from evidence where teacher_id = people.id and ${isNamedObservation} and ${days}
            group by day having min(rater collate "C") <> max(rater collate "C")
            union select day from records where teacher_id = people.id and ${isSheet} and ${days} group by day having count(*) > 1) days
          where ${teachers}),
        sittings as (
          select likely.*, answers as given, instrument_id, instrument_version,
            coalesce(staff_id, (select min(rater) from evidence where record_id = records.id and ${hasErasedRater})) as rater,
            case when (teacher_id, day) in (select teacher_id, day from disputes where status = 'upheld') then ${RECORD_MARKS} end as disputes
          from likely join records using (teacher_id, day) left join people on people.id = author_id
          where ${isSheet} and ${RECORD_STANDS}
          union all
          select likely.*, given, null, null, rater, null from likely, lateral (
            select min(rater) as rater, jsonb_agg(jsonb_build_array(target, score, min, max) order by id) as given from evidence
            where (teacher_id, day) = (likely.teacher_id, likely.day) and ${isNamedObservation} and record_id is null
            group by lower(rater)) imported)
        select teacher_id as "teacherId", day, lower(rater) as rater, coalesce(name, rater) as "raterName", given, disputes,
          instrument_id as "instrumentId", instrument_version as version
        from sittings left join people on lower(staff_id) = lower(rater)
        where rater is not null order by teacher_id, day, lower(rater)`,
  );
  const read = markReader(context);
  const lessons: Scoring[][] = [];
  let previous: Row | undefined;
  for (const row of rows) {
    const marks =
      row.instrumentId === null
        ? row.given.map(read.imported)
        : (await read.sheetsOf({ id: row.instrumentId, version: row.version }))(row.given, row.disputes ?? []);
    if (row.teacherId !== previous?.teacherId || row.day !== previous.day) lessons.push([]);
    const scorings = lessons.at(-1) as Scoring[];
    const earlier = scorings.find(({ rater }) => rater === row.rater);
    if (earlier) earlier.marks.push(...marks);
    else scorings.push({ rater: row.rater, raterName: row.raterName, marks });
    previous = row;
  }
  return lessons.filter((scorings) => scorings.length > 1);
}
