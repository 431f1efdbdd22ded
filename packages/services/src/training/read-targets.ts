import type { Day } from "@teachline/domain/calendar";
import type { Estimate } from "@teachline/domain/scoring";
import { readDimensions, readKeywords } from "@teachline/models/read-scores";
import type { Context } from "../context";
import { pointsOn } from "../scoring/read-points";

/** A teacher's level in every keyword and dimension. The keywords' would give away private answers to anyone else. */
export async function readTargets(
  context: Context,
  teacherId: number,
  day: Day,
): Promise<Record<string, Estimate | null>> {
  const point = (await pointsOn(context, [teacherId], day)).get(teacherId);
  if (!point) return {};
  const keywords = readKeywords(point.model, point.reading, day).map(({ id, estimate }) => [id, estimate]);
  return { ...Object.fromEntries(keywords), ...readDimensions(point.model, point.reading, day) };
}
