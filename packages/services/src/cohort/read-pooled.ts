import { select } from "@teachline/db/query";
import { type Day, monthEnd, monthStart, monthsBetween } from "@teachline/domain/calendar";
import { aTermBefore } from "@teachline/domain/terms";
import { sql } from "drizzle-orm";
import { z } from "zod";
import type { Actor } from "../access/actor";
import { findVisibleUnit } from "../access/visibility";
import type { Context } from "../context";
import { frameworkId, id } from "../inputs";
import { readSettings } from "../installation/read-settings";
import { byName } from "../people/name-order";
import { lastPooledDay, type PooledFigure, poolLevels } from "../pool/pool-levels";
import { nearestMonthEnd } from "./period";
import { staysIn } from "./stays";

const TREND_MONTHS = 24;

export const pooledInput = z.object({ unitId: id, framework: frameworkId });

type Unit = { id: number; name: string; teachers: number };

/** A figure is null where too few teachers have a level. */
export type PooledUnit = Unit & {
  dimensions: { id: string; mean: PooledFigure | null; change: PooledFigure | null }[];
};

export type PooledOverview = {
  asOf: Day;
  comparedWith: Day;
  unit: PooledUnit;
  /** The units directly below, in name order. */
  below: PooledUnit[];
  /** The unit's means, in the order of its dimensions, from the first month that has any. */
  trend: { day: Day; means: (number | null)[] }[];
};

/** What a head sees of a unit's levels while the heads' view of individuals is off. */
export async function readPooled(
  context: Context,
  actor: Actor,
  input: z.infer<typeof pooledInput>,
): Promise<PooledOverview> {
  const { db } = context;
  const { id: unitId } = await findVisibleUnit(db, actor, input.unitId);
  const { today, termStartMonths } = await readSettings(context);
  const asOf = lastPooledDay(today);
  const comparedWith = nearestMonthEnd(aTermBefore(asOf, termStartMonths));
  const days = monthsBetween(monthStart(asOf, -TREND_MONTHS), asOf).map((month) => monthEnd(month));
  const [pooled, units] = await Promise.all([
    poolLevels(db, actor, { unitIds: [unitId], today, days }, input.framework),
    select<Unit>(
      db,
      sql`with staffed as (select path, count(*) as teachers from ${staysIn(unitId)} and until_day is null group by units.id)
          select id, name, coalesce(teachers, 0) as teachers from units
            left join (select id, sum(teachers)::int as teachers from staffed, unnest(path) id group by id) below using (id)
          where ${unitId} in (id, parent_id)`,
    ),
  ]);
  const dimensions = [...pooled].map(([id, levels]) => ({ id, levels }));
  const described = units.sort(byName).map((unit) => ({
    ...unit,
    dimensions: dimensions.map(({ id, levels }) => ({
      id,
      mean: levels.mean(unit.id, asOf),
      change: levels.change(unit.id, comparedWith, asOf),
    })),
  }));
  const trend = days.map((day) => ({
    day,
    means: dimensions.map(({ levels }) => levels.mean(unitId, day)?.value ?? null),
  }));
  const first = trend.findIndex(({ means }) => means.some((mean) => mean !== null));
  return {
    asOf,
    comparedWith,
    unit: described.find(({ id }) => id === unitId) as PooledUnit,
    below: described.filter(({ id }) => id !== unitId),
    trend: first < 0 ? [] : trend.slice(first),
  };
}
