import type { Database } from "@teachline/db/connect";
import { integers, select } from "@teachline/db/query";
import { type Day, monthNumber } from "@teachline/domain/calendar";
import { DEFAULT_FRAMEWORK, DIMENSIONS } from "@teachline/domain/frameworks";
import { sql } from "drizzle-orm";
import { readHistories } from "../scoring/histories";

/** In the order of the default framework's dimensions. */
export type DimensionLevels = (number | null)[];

const SLOTS = DEFAULT_FRAMEWORK.dimensions.map(({ id }) => DIMENSIONS.findIndex((one) => one.id === id));

/** The latest monthly summary of each of some teachers of a unit. Those without evidence are left out. */
export async function readLatestLevels(
  db: Database,
  unitId: number,
  teacherIds: number[],
  today: Day,
): Promise<Map<number, DimensionLevels>> {
  const histories = await readHistories(db, DEFAULT_FRAMEWORK.id, [unitId], { from: today, to: today });
  const month = monthNumber(today);
  const levelsOf = new Map<number, DimensionLevels>();
  for (const id of teacherIds) {
    const history = histories.get(id);
    if (!history?.has(month)) continue;
    levelsOf.set(
      id,
      SLOTS.map((_, place) => (Number.isNaN(history.at(month, place)) ? null : history.at(month, place))),
    );
  }
  // Early on a month's first day, the nightly job has yet to reach some.
  const behind = await select<{ id: number; levels: DimensionLevels }>(
    db,
    sql`select id, to_json(levels) as levels from unnest(${integers(teacherIds.filter((id) => !levelsOf.has(id)))}) id,
          lateral (select levels from monthly_levels where teacher_id = id and month <= ${today} order by month desc limit 1) latest`,
  );
  for (const { id, levels } of behind)
    levelsOf.set(
      id,
      SLOTS.map((slot) => levels[slot] ?? null),
    );
  return levelsOf;
}
