import type { Database } from "@teachline/db/connect";
import { integers, select } from "@teachline/db/query";
import { addDays, type Day, monthNumber, monthStart } from "@teachline/domain/calendar";
import { type FrameworkId, frameworkById } from "@teachline/domain/frameworks";
import { sql } from "drizzle-orm";
import type { Actor } from "../access/actor";
import { isTeacher } from "../access/visibility";
import { groupByEach } from "../report/group-by-each";
import { type History, readHistories } from "../scoring/histories";
import { type Placed, type Pool, poolByUnit, splitPool } from "./pool-by-unit";

type Teacher = Placed & { id: number; history: History };

/** In whole points, of `teachers` teachers. */
export type PooledFigure = { value: number; teachers: number };

export type PooledLevels = {
  mean(unitId: number, day: Day): PooledFigure | null;
  change(unitId: number, from: Day, to: Day): PooledFigure | null;
};

/** Pooled levels stop here, so that nobody can watch one observation move them. */
export function lastPooledDay(today: Day): Day {
  return addDays(monthStart(today), -1);
}

export type PoolScope = { unitIds: number[]; today: Day /** Month ends, up to `lastPooledDay`. */; days: Day[] };

/**
 * Each dimension of today's teachers, by its id, followed back in time, since one teacher's joining a mean would give
 * their level away. The reader is left out, as they could subtract themselves.
 */
export async function poolLevels(
  db: Database,
  reader: Actor,
  { unitIds, today, days }: PoolScope,
  framework: FrameworkId,
): Promise<Map<string, PooledLevels>> {
  const [units, histories] = await Promise.all([
    select<Placed & { ids: number[] }>(
      db,
      sql`select path, to_json(array_agg(people.id)) as ids
          from people join memberships on person_id = people.id and until_day is null
            join units on units.id = unit_id and path && ${integers(unitIds)}
          where ${isTeacher} and people.id is distinct from ${reader.id} group by units.id`,
    ),
    readHistories(db, framework, unitIds, { to: lastPooledDay(today) }),
  ]);
  const teachers = units.flatMap(({ path, ids }) =>
    ids.filter((id) => histories.has(id)).map((id) => ({ id, path, history: histories.get(id) as History })),
  );
  return new Map(
    frameworkById(framework).dimensions.map(({ id }, place) => [id, poolDimension(teachers, place, days)]),
  );
}

/** Lest a newcomer's level show, pools are split in the order of first levels, and a part counts once all of it has one. */
function poolDimension(teachers: Teacher[], place: number, days: Day[]): PooledLevels {
  const rated = teachers
    .map(({ id, path, history }) => ({ id, path, history, since: firstMonthWithLevel(history, place) }))
    .filter(({ history, since }) => history.has(since));
  const parts = poolByUnit(rated).flatMap(({ path, teachers }) =>
    splitPool({ path, teachers: teachers.toSorted((a, b) => a.since - b.since || a.id - b.id) }),
  );
  const months = days.map(monthNumber);
  const sums = sumLevels(parts, place, months);
  const partsByUnit = groupByEach(
    parts.map(({ path, teachers }, part) => ({ path, size: teachers.length, start: part * months.length })),
    ({ path }) => path,
  );
  const sumOn = (start: number, on: number): number => (on < 0 ? Number.NaN : (sums[start + on] as number));

  /** Over the parts for which `totalOf` is a number. */
  function figure(unitId: number, totalOf: (start: number) => number): PooledFigure | null {
    let [sum, teachers] = [0, 0];
    for (const { size, start } of partsByUnit.get(unitId) ?? []) {
      const total = totalOf(start);
      if (Number.isNaN(total)) continue;
      sum += total;
      teachers += size;
    }
    return teachers > 0 ? { value: Math.round(sum / teachers), teachers } : null;
  }

  return {
    mean(unitId, day) {
      const on = days.indexOf(day);
      return figure(unitId, (start) => sumOn(start, on));
    },
    change(unitId, from, to) {
      const [before, after] = [days.indexOf(from), days.indexOf(to)];
      return figure(unitId, (start) => sumOn(start, after) - sumOn(start, before));
    },
  };
}

/** [parts, months] NaN unless everyone in the part has a level in the month. */
function sumLevels(parts: Pool<Teacher>[], place: number, months: number[]): Float64Array {
  const sums = new Float64Array(parts.length * months.length);
  let start = 0;
  for (const { teachers } of parts) {
    for (const { history } of teachers) {
      for (let on = 0; on < months.length; on++)
        (sums[start + on] as number) += history.at(months[on] as number, place);
    }
    start += months.length;
  }
  return sums;
}

/** The history's end, if it has none. */
function firstMonthWithLevel(history: History, place: number): number {
  let month = history.firstMonth;
  while (history.has(month) && Number.isNaN(history.at(month, place))) month++;
  return month;
}
