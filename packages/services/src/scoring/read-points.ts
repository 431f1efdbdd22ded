import { integers, prepared } from "@teachline/db/query";
import type { Day } from "@teachline/domain/calendar";
import type { Point } from "@teachline/domain/scoring";
import type { Model } from "@teachline/models/model";
import { type SQL, sql } from "drizzle-orm";
import type { Context } from "../context";
import { withModels } from "../model/load-model";

export type StoredPoint = Point & { teacherId: number; model: Model; modelId: number };

export const POINT_COLUMNS = sql`teacher_id as "teacherId", day, source, rater, model_id as "modelId", reading`;

/** `query` selects `POINT_COLUMNS`. */
export async function readPoints(context: Context, query: SQL): Promise<StoredPoint[]> {
  return withModels(context, await prepared<Point & { teacherId: number; modelId: number }>(context.db, query));
}

/** The query for a teacher's last point on or before a day. */
export function lastPoint(teacherId: number | SQL, day: Day): SQL {
  return sql`(select ${POINT_COLUMNS} from points where teacher_id = ${teacherId} and day <= ${day}
              order by day desc, position desc limit 1)`;
}

/** What was known of each teacher on a day. Teachers with no evidence by then are left out. */
export async function pointsOn(context: Context, teacherIds: number[], day: Day): Promise<Map<number, StoredPoint>> {
  const points = await readPoints(
    context,
    sql`select point.* from unnest(${integers(teacherIds)}) teacher(id), lateral ${lastPoint(sql`teacher.id`, day)} point`,
  );
  return new Map(points.map((point) => [point.teacherId, point]));
}

/** What was known of one teacher on each of some days, read at one moment so that the days agree. */
export async function pointsOfTeacher(
  context: Context,
  teacherId: number,
  days: Day[],
): Promise<(StoredPoint | undefined)[]> {
  const points = await readPoints(
    context,
    sql`${sql.join(
      days.map((day) => lastPoint(teacherId, day)),
      sql` union all `,
    )}`,
  );
  return latestOn(
    points.sort((a, b) => a.day.localeCompare(b.day)),
    days,
  );
}

/** Of points in time order, the last one on or before each day. */
export function latestOn(points: StoredPoint[], days: Day[]): (StoredPoint | undefined)[] {
  return days.map((day) => points.findLast((point) => point.day <= day));
}
