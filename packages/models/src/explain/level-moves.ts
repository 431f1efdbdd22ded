import type { Day } from "@teachline/domain/calendar";
import type { Sitting } from "@teachline/domain/evidence";
import type { Point } from "@teachline/domain/scoring";
import type { Model } from "../model";
import { readDimensions } from "../read-scores";

export type Move = Sitting & { points: number };

/** `to` is `from` plus every move, `use` and `time`. */
export type LevelMoves = {
  /** The sitting that gave the first level, if there was none yet on the day compared with. */
  first: Sitting | null;
  from: number;
  to: number;
  /** Each later sitting with ratings, in time order. */
  moves: Move[];
  /** What days of logs added. */
  use: number;
  /** What changed between sittings, as use faded. */
  time: number;
};

/**
 * Splits each level's change into the steps that it took, by dimension id. Those without a level are absent.
 * `points` are in time order, from the last on or before `since` to the last on or before `today`.
 */
export function levelMoves(
  points: (Point & { model: Model })[],
  since: Day,
  today: Day,
): Partial<Record<string, LevelMoves>> {
  const all: Partial<Record<string, LevelMoves>> = {};

  function moveTo(point: Point & { model: Model }, day: Day, cause: Sitting | null): void {
    for (const [id, estimate] of Object.entries(readDimensions(point.model, point.reading, day))) {
      if (!estimate) continue;
      const { level } = estimate;
      const account = all[id];
      if (!account) {
        all[id] = { first: cause, from: level, to: level, moves: [], use: 0, time: 0 };
        continue;
      }
      const step = level - account.to;
      account.to = level;
      if (!cause) account.time += step;
      else if (cause.source === "log") account.use += step;
      else account.moves.push({ ...cause, points: step });
    }
  }

  let previous = points.findLast(({ day }) => day <= since);
  if (previous) moveTo(previous, since, null);
  for (const point of points.filter(({ day }) => day > since)) {
    const { day, source, rater } = point;
    if (previous && previous.day !== day) moveTo(previous, day, null);
    moveTo(point, day, { day, source, rater });
    previous = point;
  }
  if (previous) moveTo(previous, today, null);
  return all;
}
