import type { Database } from "@teachline/db/connect";
import { select, sideBySide } from "@teachline/db/query";
import { type Day, dayNumber, earlier, monthNumber } from "@teachline/domain/calendar";
import type { FrameworkId } from "@teachline/domain/frameworks";
import { groupBy } from "@teachline/domain/group-by";
import { type SQL, sql } from "drizzle-orm";
import { heldOn } from "../people/membership";
import { History, readHistories } from "../scoring/histories";
import { type Cohort, isMemberOn } from "./cohort";
import { COVERAGE_DAYS, coverageOf, type Description, distributionOf } from "./describe-members";
import type { Period } from "./period";
import { type Trend, TrendSums } from "./trend-sums";

export type Described = Description & { trend: Trend };

/**
 * `key` is an expression on a stay. The days are in order, and the last is the period's. Coverage is of the year up to
 * then, or of the days after `coverageSince`.
 */
type Grouping = { framework: FrameworkId; period: Period; trendDays: Day[]; key: SQL; coverageSince?: Day };

/** Teachers who have one key, and came and went together. `isHeld` is for each of the trend's days. */
type Stays = { key: string; isMember: boolean; isHeld: boolean[]; teacherIds: number[] };

/** The whole cohort, and each group that has a member or a past. */
export async function describeGroups(
  db: Database,
  { unit, dimensions, stays }: Cohort,
  { framework, period, trendDays, key, coverageSince }: Grouping,
): Promise<{ whole: Described; groups: Map<string, Described> }> {
  const { from, to, comparedWith } = period;
  const [rows, levelsOf, lastDaysOf] = await sideBySide(
    db,
    () =>
      select<Stays>(
        db,
        sql`select key, "isMember", "teacherIds",
            to_json(array(select ${heldOn(sql`day`)} from unnest(${sql.param(trendDays)}::date[]) day)) as "isHeld"
          from (select ${key} as key, ${isMemberOn(to)} as "isMember", from_day, until_day, to_json(array_agg(people.id)) as "teacherIds"
                from ${stays} group by 1, 2, 3, 4) memberships`,
      ),
    () => readHistories(db, framework, [unit.id], { from: earlier(from, comparedWith), to }),
    () => readHistories(db, "last-days", [unit.id], { from: to, to }),
  );
  const [now, before, months] = [monthNumber(to), monthNumber(comparedWith), trendDays.map(monthNumber)];
  const since = coverageSince ? dayNumber(coverageSince) : dayNumber(to) - COVERAGE_DAYS;

  function describe(some: Stays[], sums: TrendSums): Described {
    const ids = ([] as number[]).concat(...some.filter((one) => one.isMember).map((one) => one.teacherIds));
    const levels = ids.map((id) => levelsOf.get(id) ?? History.EMPTY);
    return {
      teachers: ids.length,
      dimensions: dimensions.map((id, place) => ({
        id,
        ...distributionOf(History.column(levels, now, place), History.column(levels, before, place)),
      })),
      coverage: coverageOf(
        ids.map((id) => lastDaysOf.get(id) ?? History.EMPTY),
        (lastDays, source) => lastDays.at(now, source) > since,
      ),
      trend: sums.toTrend(),
    };
  }

  const total = new TrendSums(months.length, dimensions.length);
  const groups = new Map<string, Described>();
  for (const [groupKey, own] of groupBy(rows, (row) => row.key)) {
    const sums = new TrendSums(months.length, dimensions.length);
    for (const { isHeld, teacherIds } of own) {
      const held = months.map((month, sample) => (isHeld[sample] ? month : null));
      for (const id of teacherIds) sums.addHistory(levelsOf.get(id) ?? History.EMPTY, held);
    }
    total.add(sums);
    if (sums.hasMonths || own.some((one) => one.isMember)) groups.set(groupKey, describe(own, sums));
  }
  return { whole: describe(rows, total), groups };
}
