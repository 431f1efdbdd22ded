import type { Database } from "@teachline/db/connect";
import { only, select } from "@teachline/db/query";
import type { Day } from "@teachline/domain/calendar";
import { SOURCES, type Source } from "@teachline/domain/evidence";
import { sql } from "drizzle-orm";
import { isObservable } from "../access/visibility";

export type Coverage = {
  source: Source;
  /** Current teachers with any evidence from the source, and with some since each of the two days. */
  ever: number;
  sinceTerm: number;
  sinceYear: number;
  latestDay: Day | null;
  receivedAt: string | null;
};

/** Reads the summaries that scoring keeps, and none of the evidence. */
export async function countCoverage(
  db: Database,
  since: { term: Day; year: Day },
): Promise<{ teachers: number; coverage: Coverage[] }> {
  const { teachers } = only(
    await select<{ teachers: number }>(db, sql`select count(*)::int as teachers from people where ${isObservable}`),
  );
  const coverage = await select<Coverage>(
    db,
    sql`with latest as materialized (
          select (select last_days from monthly_levels where teacher_id = people.id order by month desc limit 1)
          from people where ${isObservable})
        select named.source, count(last_days[place])::int as ever, max(last_days[place]) as "latestDay",
          count(*) filter (where last_days[place] >= ${since.term})::int as "sinceTerm",
          count(*) filter (where last_days[place] >= ${since.year})::int as "sinceYear",
          (select to_json(max(received_at)) from latest_evidence where source = named.source) as "receivedAt"
        from unnest(${sql.param([...SOURCES])}::source[]) with ordinality named(source, place) left join latest on true
        group by named.source, place order by place`,
  );
  return { teachers, coverage };
}
