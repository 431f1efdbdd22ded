import { select } from "@teachline/db/query";
import { type Day, earlier, monthEnd, monthStart, monthsBetween } from "@teachline/domain/calendar";
import { groupBy } from "@teachline/domain/group-by";
import { Refusal } from "@teachline/domain/refusal";
import { type SQL, sql } from "drizzle-orm";
import type { z } from "zod";
import type { Actor } from "../access/actor";
import type { Context } from "../context";
import { freeText } from "../inputs";
import { heldOn } from "../people/membership";
import { byName } from "../people/name-order";
import { IS_LATE } from "../scoring/backlog";
import { type Cohort, cohortInput, openCohort } from "./cohort";
import { type Description, describeMembers, type Member } from "./describe-members";
import { loadAttributes } from "./list-attributes";
import type { Period } from "./period";

const MAX_TREND_SAMPLES = 30;

export const overviewInput = cohortInput.extend({
  /** A roster attribute. Without it, the groups are the units directly below. */
  groupBy: freeText(200).optional(),
});

/** For each of `trendDays`, in the order of the framework's dimensions. A mean is null where nobody had a level. */
export type Trend = { counts: number[]; means: (number | null)[] }[];

export type Group = Description & {
  /** The unit's name or the attribute's value; empty for teachers who have no value. */
  name: string;
  /** Null when grouped by attribute. The cohort's own id stands for those who are in no unit below it. */
  unitId: number | null;
  trend: Trend;
};

export type Overview = Description & {
  unit: { id: number; name: string };
  period: Period;
  available: Cohort["available"];
  /** Evidence has been saved that these figures do not show yet. */
  catchingUp: boolean;
  trendDays: Day[];
  trend: Trend;
  /** In name order. */
  groups: Group[];
};

type Sums = { key: string; day: Day; counts: number[]; sums: (number | null)[] };

/** Reads monthly summaries only, so its cost follows the number of teachers and not the amount of evidence. */
export async function readOverview(
  context: Context,
  actor: Actor,
  input: z.infer<typeof overviewInput>,
): Promise<Overview> {
  const { db } = context;
  const cohort = await openCohort(context, actor, input);
  const { unit, period, available } = cohort;
  if (input.groupBy && !(await loadAttributes(db, unit.id)).some(({ name }) => name === input.groupBy)) {
    throw new Refusal("invalid", {
      en: `“${input.groupBy}” does not divide this unit's teachers into groups.`,
      zh: `无法按“${input.groupBy}”对本单位的教师分组。`,
    });
  }
  const trendDays = sampleDays(period);
  const key = input.groupBy
    ? sql`coalesce(people.attributes ->> ${input.groupBy}, '')`
    : sql`coalesce(units.path[${unit.path.length + 1}::int], units.id)::text`;
  const overDimensions = (aggregate: string): SQL =>
    sql.raw(`array[${cohort.dimensions.map(({ slot }) => `${aggregate}(levels[${slot + 1}]::float8)::float8`)}]`);

  const [members, sums, units, waiting] = await Promise.all([
    select<Member & { key: string }>(
      db,
      sql`select ${key} as key, to_json(now.levels) as levels, to_json(before.levels) as "earlierLevels", to_json(now.last_days) as "lastDays"
          from ${cohort.members}
          left join monthly_levels now on now.teacher_id = people.id and now.month = ${monthStart(period.to)}
          left join monthly_levels before on before.teacher_id = people.id and before.month = ${monthStart(period.comparedWith)}`,
    ),
    select<Sums>(
      db,
      sql`with stays as materialized (select people.id, ${key} as key, from_day, until_day from ${cohort.stays})
          select key, sample.day, ${overDimensions("count")} as counts, ${overDimensions("sum")} as sums
          from stays memberships join monthly_levels on teacher_id = memberships.id
          join unnest(${sql.param(trendDays)}::date[], ${sql.param(trendDays.map((day) => monthStart(day)))}::date[]) sample(day, month)
            using (month)
          where ${heldOn(sql`sample.day`)} group by 1, 2`,
    ),
    select<{ id: number; name: string }>(db, sql`select id, name from units where ${unit.id} in (id, parent_id)`),
    // Evidence that is scored at once is not worth a notice, and in a busy unit some is always on its way.
    select(
      db,
      sql`select from scoring_queue where ${IS_LATE} and teacher_id in (select people.id from ${cohort.stays}) limit 1`,
    ),
  ]);

  const trendOf = (rows: Sums[]): Trend =>
    trendDays.map((day) => {
      const total = (field: "counts" | "sums", index: number): number =>
        rows.reduce((sum, row) => (row.day === day ? sum + (row[field][index] ?? 0) : sum), 0);
      const counts = cohort.dimensions.map((_, index) => total("counts", index));
      return { counts, means: counts.map((count, index) => (count > 0 ? total("sums", index) / count : null)) };
    });

  const membersByKey = groupBy(members, (row) => row.key);
  const sumsByKey = groupBy(sums, (row) => row.key);
  const groups = [...new Set([...membersByKey.keys(), ...sumsByKey.keys()])].map((groupKey) => {
    const groupUnit = input.groupBy ? undefined : units.find(({ id }) => String(id) === groupKey);
    return {
      name: groupUnit?.name ?? groupKey,
      unitId: groupUnit?.id ?? null,
      ...describeMembers(membersByKey.get(groupKey) ?? [], cohort),
      trend: trendOf(sumsByKey.get(groupKey) ?? []),
    };
  });
  return {
    unit: { id: unit.id, name: unit.name },
    period,
    available,
    catchingUp: waiting.length > 0,
    ...describeMembers(members, cohort),
    trendDays,
    trend: trendOf(sums),
    groups: groups.sort(byName),
  };
}

/** Month ends, thinned evenly over a long period, that finish on its last day. */
function sampleDays({ from, to }: Period): Day[] {
  const months = monthsBetween(from, to);
  const step = Math.ceil(months.length / MAX_TREND_SAMPLES);
  return months
    .filter((_, index) => (months.length - 1 - index) % step === 0)
    .map((month) => earlier(monthEnd(month), to));
}
