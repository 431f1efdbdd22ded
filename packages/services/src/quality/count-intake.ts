import type { Database } from "@teachline/db/connect";
import { select } from "@teachline/db/query";
import type { Source } from "@teachline/domain/evidence";
import { sql } from "drizzle-orm";

/** `source` is null for the files that cannot be put down to one source. */
export type Intake = { source: Source | null; repeated: number; refused: number; heardAt: string | null };

/**
 * What the standing imports and the feeds left out. A file of ratings may mix sources and a refused row has none, so
 * such a file counts for a source only if all the rows that it added or repeated are of that source.
 */
export function countIntake(db: Database): Promise<Intake[]> {
  return select<Intake>(
    db,
    sql`with mixable as (
          select id from imports where kind in ('scores', 'questionnaire') and repeated + refused > 0 and undone_at is null),
        repeats as materialized (
          select import_id, teacher_id, unnest(fingerprints) as fingerprint from import_repeats
          where import_id in (select id from mixable)),
        brought as (
          select import_id, source from evidence where source <> 'log' and import_id in (select id from mixable)
          union select repeats.import_id, source from repeats join evidence using (teacher_id, fingerprint)
          union select repeats.import_id, source from repeats join records using (teacher_id, fingerprint)),
        single as (select import_id as id, min(source::text) as source from brought group by 1 having count(*) = 1),
        intake as (
          select case kind::text when 'logs' then 'log' when 'feedback' then 'feedback' when 'interviews' then 'interview'
                 else single.source end as source, repeated, refused, created_at as at
          from imports left join single using (id) where kind not in ('roster', 'teaching') and undone_at is null
          union all select 'log', repeated, refused, heard_at from feed_counts)
        select source, sum(repeated)::float8 as repeated, sum(refused)::float8 as refused, to_json(max(at)) as "heardAt"
        from intake group by 1`,
  );
}
