import { addDays, type Day, earlier, monthEnd, monthsBetween } from "@teachline/domain/calendar";
import { RATING_SOURCES, type RatingSource } from "@teachline/domain/evidence";
import { frameworkById } from "@teachline/domain/frameworks";
import type { Estimate } from "@teachline/domain/scoring";
import { readDimensions } from "@teachline/models/read-scores";
import { sql } from "drizzle-orm";
import type { Actor } from "../access/actor";
import { findVisibleTeacher } from "../access/visibility";
import type { Context } from "../context";
import { readSettings } from "../installation/read-settings";
import { POINT_COLUMNS, readPoints } from "../scoring/read-points";
import type { TeacherInput } from "./teacher-input";

export type TrajectorySample = {
  day: Day;
  /** The sources of that day's ratings; empty for a sample taken between ratings. */
  sources: RatingSource[];
  /** By dimension id; null before the dimension has a level. */
  estimates: Record<string, Estimate | null>;
};

/** Samples from the first rating to today: each day with a rating, the day before it, and each month's end. */
export async function readTrajectory(context: Context, actor: Actor, input: TeacherInput): Promise<TrajectorySample[]> {
  const teacher = await findVisibleTeacher(context.db, actor, input.teacherId);
  const { today } = await readSettings(context);
  const points = await readPoints(
    context,
    sql`select ${POINT_COLUMNS} from points where teacher_id = ${teacher.id} and day <= ${today} order by day, position`,
  );
  const ratings = points.filter((point) => point.source !== "log");
  const firstDay = ratings[0]?.day;
  if (!firstDay) return [];
  const days = new Set([
    ...ratings.flatMap(({ day }) => (day > firstDay ? [addDays(day, -1), day] : [day])),
    ...monthsBetween(firstDay, today).map((month) => earlier(monthEnd(month), today)),
  ]);
  const sittings = new Set(ratings.map(({ day, source }) => `${day} ${source}`));
  const { dimensions } = frameworkById(input.framework);
  return [...days].sort().flatMap((day) => {
    const point = points.findLast((one) => one.day <= day);
    if (!point) return [];
    const estimates = readDimensions(point.model, point.reading, day);
    return {
      day,
      sources: RATING_SOURCES.filter((source) => sittings.has(`${day} ${source}`)),
      estimates: Object.fromEntries(dimensions.map(({ id }) => [id, estimates[id] ?? null])),
    };
  });
}
