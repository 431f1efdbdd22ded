import { chunks, integers, select } from "@teachline/db/query";
import { DIMENSIONS } from "@teachline/domain/frameworks";
import type { LevelFigure, TeacherFigures } from "@teachline/domain/report-figures";
import type { Estimate } from "@teachline/domain/scoring";
import { readDimensions } from "@teachline/models/read-scores";
import { sql } from "drizzle-orm";
import type { Context } from "../context";
import { pointsOn } from "../scoring/read-points";
import { touches } from "../teacher/read-levels";
import { teachersFeedback } from "./feedback-figures";
import type { ReportTerm } from "./report-term";

const TEACHERS_PER_BATCH = 250;

export const NO_TEACHER_FIGURES: TeacherFigures = {
  modelId: null,
  levels: {},
  ratings: {},
  sittings: {},
  feedback: [],
};

type Counted = Pick<TeacherFigures, "modelId" | "sittings"> & { id: number; byTarget: Record<string, number> };

/**
 * What today's evidence and model say of each teacher in a term, in every framework. It counts a teacher's ratings
 * and never reads one, so it holds nothing that they keep private.
 */
export async function* teacherFigures(
  context: Context,
  term: ReportTerm,
  teacherIds: number[],
): AsyncIterable<Map<number, TeacherFigures>> {
  for (const ids of chunks(teacherIds, TEACHERS_PER_BATCH)) {
    const feedback = await teachersFeedback(context, term, ids);
    const levels = await readLevelsOn(context, ids, term.days);
    const counted = await select<Counted>(
      context.db,
      sql`select teacher.id,
            (select model_id from points where teacher_id = teacher.id and day <= ${term.asOf} order by day desc limit 1) as "modelId",
            (select coalesce(json_object_agg(source, count), '{}') from (
              select source, count(*) from points
              where teacher_id = teacher.id and day between ${term.start} and ${term.asOf} group by source) counts) as sittings,
            (select coalesce(json_object_agg(target, count), '{}') from (
              select target, count(*) from evidence
              where teacher_id = teacher.id and source <> 'log' and voided_at is null and day <= ${term.asOf}
              group by target) counts) as "byTarget"
          from unnest(${integers(ids)}) teacher(id)`,
    );
    yield new Map(
      counted.map(({ id, modelId, sittings, byTarget }) => [
        id,
        {
          modelId,
          levels: levels.get(id) ?? {},
          ratings: byDimension(byTarget),
          sittings,
          feedback: feedback.get(id) ?? [],
        },
      ]),
    );
  }
}

async function readLevelsOn(
  context: Context,
  ids: number[],
  days: string[],
): Promise<Map<number, TeacherFigures["levels"]>> {
  const levels = new Map<number, TeacherFigures["levels"]>();
  for (const [place, day] of days.entries()) {
    for (const [id, { model, reading }] of await pointsOn(context, ids, day)) {
      const own = levels.get(id) ?? {};
      levels.set(id, own);
      for (const [dimension, estimate] of Object.entries(readDimensions(model, reading, day))) {
        if (!estimate) continue;
        own[dimension] ??= days.map(() => null);
        own[dimension][place] = toFigure(estimate);
      }
    }
  }
  return levels;
}

function toFigure({ level, low, high }: Estimate): LevelFigure {
  return [hundredths(level), hundredths(low), hundredths(high)];
}

export function hundredths(points: number): number {
  return Math.round(points * 100) / 100;
}

const touchedByTarget = new Map<string, string[]>();

function byDimension(byTarget: Record<string, number>): Record<string, number> {
  const ratings: Record<string, number> = {};
  for (const [target, count] of Object.entries(byTarget)) {
    const touched = touchedByTarget.get(target) ?? DIMENSIONS.filter((one) => touches(target, one)).map(({ id }) => id);
    touchedByTarget.set(target, touched);
    for (const id of touched) ratings[id] = (ratings[id] ?? 0) + count;
  }
  return ratings;
}
