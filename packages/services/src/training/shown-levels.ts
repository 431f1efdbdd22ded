import { addDays, type Day } from "@teachline/domain/calendar";
import type { Estimate } from "@teachline/domain/scoring";
import { readDimensions } from "@teachline/models/read-scores";
import type { Context } from "../context";
import { pointsOn } from "../scoring/read-points";

export type Levels = Record<string, Estimate | null>;
export type Shown = { levels: Levels; modelId: number };

/** Every dimension of each teacher who has evidence, as their page shows it on a day. */
export async function levelsShown(
  context: Context,
  teacherIds: number[],
  day: Day,
  evidenceUntil = day,
): Promise<Map<number, Shown>> {
  const points = await pointsOn(context, teacherIds, evidenceUntil);
  return new Map(
    [...points].map(([id, { model, modelId, reading }]) => [
      id,
      { levels: readDimensions(model, reading, day), modelId },
    ]),
  );
}

/** The same for a past day, from the evidence before it. */
export function levelsBefore(context: Context, teacherIds: number[], day: Day): Promise<Map<number, Shown>> {
  return levelsShown(context, teacherIds, day, addDays(day, -1));
}
