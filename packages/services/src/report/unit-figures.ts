import { select } from "@teachline/db/query";
import { addDays, monthStart } from "@teachline/domain/calendar";
import type { Framework } from "@teachline/domain/frameworks";
import type { SpreadFigure, UnitFigures } from "@teachline/domain/report-figures";
import { sumBy } from "@teachline/domain/sum-by";
import { sql } from "drizzle-orm";
import type { VisibleUnit } from "../access/visibility";
import { isMemberOn } from "../cohort/cohort";
import { type Described, describeGroups } from "../cohort/describe-groups";
import { staysIn } from "../cohort/stays";
import type { Context } from "../context";
import { unitsFeedback } from "./feedback-figures";
import { groupByEach } from "./group-by-each";
import type { ReportTerm } from "./report-term";
import { hundredths } from "./teacher-figures";

export const NO_UNIT_FIGURES: UnitFigures = { teachers: 0, coverage: {}, sittings: 0, dimensions: {}, feedback: [] };

/**
 * What today's evidence and memberships say of a unit in a term, and of the units down to `levels` below it. They are
 * the cohort page's figures, so the two agree.
 */
export async function unitFigures(
  context: Context,
  term: ReportTerm,
  top: VisibleUnit,
  frameworks: Framework[],
  levels = Number.POSITIVE_INFINITY,
): Promise<Map<number, UnitFigures>> {
  const { db } = context;
  const eve = addDays(term.start, -1);
  const stays = staysIn(top.id);
  const units = await select<{ id: number; path: number[] }>(
    db,
    sql`select id, path from units where ${top.id} = any(path)`,
  );
  const paths = new Map(units.map(({ id, path }) => [id, path.slice(top.path.length - 1, top.path.length + levels)]));
  const holders = ({ unitId }: { unitId: number }): number[] => paths.get(unitId) ?? [];

  const sittings = await select<{ unitId: number; count: number }>(
    db,
    sql`select unit_id as "unitId", sum(now.sittings - coalesce(before.sittings, 0))::int as count
        from ${stays} and ${isMemberOn(term.asOf)}
        join monthly_levels now on now.teacher_id = people.id and now.month = ${monthStart(term.asOf)}
        left join monthly_levels before on before.teacher_id = people.id and before.month = ${monthStart(eve)}
        group by 1`,
  );
  const sittingsOf = groupByEach(sittings, holders);
  const feedbackOf = await unitsFeedback(context, term, holders);
  const figures = new Map(
    [...new Set([...paths.values()].flat())].map((id): [number, UnitFigures] => {
      const own = {
        sittings: sumBy(sittingsOf.get(id) ?? [], ({ count }) => count),
        feedback: feedbackOf.get(id) ?? [],
      };
      return [id, { ...NO_UNIT_FIGURES, ...own }];
    }),
  );

  function add(id: number, described: Described): void {
    const own = figures.get(id);
    if (!own) return;
    const { teachers, coverage } = described;
    figures.set(id, { ...own, teachers, coverage, dimensions: { ...own.dimensions, ...spreadsOf(described) } });
  }
  const depth = [...paths.values()].reduce((most, path) => Math.max(most, path.length - 1), 1);
  const grouping = {
    period: { from: eve, to: term.asOf, comparedWith: eve },
    trendDays: term.days,
    coverageSince: eve,
  };
  for (const { id: framework, dimensions } of frameworks) {
    const cohort = { unit: top, dimensions: dimensions.map(({ id }) => id), stays };
    for (let level = 1; level <= depth; level++) {
      const key = sql`coalesce(units.path[${top.path.length + level}::int], 0)::text`;
      const { whole, groups } = await describeGroups(db, cohort, { ...grouping, framework, key });
      add(top.id, whole);
      for (const [id, described] of groups) add(Number(id), described);
    }
  }
  return figures;
}

/** Of the dimensions in which somebody had a level. */
function spreadsOf({ dimensions, trend: samples }: Described): UnitFigures["dimensions"] {
  const rounded = (points: number | null = null): number | null => points && hundredths(points);
  const spreads = dimensions.map(({ id, count, mean, change, percentiles }, place): [string, SpreadFigure] => [
    id,
    {
      count,
      mean: rounded(mean),
      change: rounded(change),
      percentiles: percentiles && (percentiles.map(hundredths) as typeof percentiles),
      trend: samples.map(({ means }) => rounded(means[place])),
    },
  ]);
  return Object.fromEntries(spreads.filter(([, { trend }]) => trend.some((mean) => mean !== null)));
}
