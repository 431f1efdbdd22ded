import type { Database } from "@teachline/db/connect";
import { integers, prepared } from "@teachline/db/query";
import type { Tally } from "@teachline/db/schema/scores";
import { SILENCE_LIMIT_MS } from "@teachline/db/silence";
import { type Day, dayAt } from "@teachline/domain/calendar";
import type { Checkpoint } from "@teachline/domain/scoring";
import { sql } from "drizzle-orm";
import type { Context } from "../context";
import { loadModel, type StoredModel } from "../model/load-model";
import type { Lane } from "./enqueue";

/** A checkpoint, with the tally and the last reading from before its day. */
export type Start = Checkpoint & { tally: Tally; reading: Uint8Array };

/** A teacher being scored. */
export type Claim = {
  teacherId: number;
  /** Where their replay starts: null for the beginning. */
  start: Start | null;
  /** What is stored of the days before this one stays right, though it is replayed. Null if that is not known. */
  unchangedBefore: Day | null;
};

/** How long a teacher's oldest change had waited when it was taken: their oldest live one, if they had any. */
export type Wait = { teacherId: number; lane: Lane; seconds: number };

type InUse = { modelId: number; hash: string; timeZone: string; summarisedOn: Day };
/** `day` is null without a checkpoint to start from. `liveFrom` is the earliest day that changed, if all changes are live. */
type Taken = Wait & InUse & Omit<Start, "day"> & { day: Day | null; liveFrom: Day | null };

/**
 * Locks the longest-waiting teachers until the transaction ends.
 * One worker at a time scores a teacher, so an older result cannot overwrite a newer one,
 * and if the worker dies the rollback frees them, and their changes, at once.
 */
export async function lockWaitingTeachers(tx: Database, lane: Lane, limit: number): Promise<number[]> {
  // The commit need not wait for the disk: if it is lost, so is its deletion from the queue, and it is done again.
  // One plan serves a batch of any size. And a frozen command holds teachers no longer than a frozen server does.
  // The statistics are usually of a nearly empty queue. Written as a plain join, each batch then joins and sorts all of
  // a long one; and with `=` for `between`, one lane may be sought along the other's rows.
  const isLive = lane === "live";
  const rows = await prepared<{ id: number }>(
    tx,
    sql`select people.id, set_config('synchronous_commit', 'off', true),
          set_config('plan_cache_mode', 'force_generic_plan', true),
          set_config('idle_in_transaction_session_timeout', ${String(SILENCE_LIMIT_MS.server)}, true)
        from (select teacher_id from scoring_queue where live between ${isLive} and ${isLive} and run_at <= now()
              order by live, id offset 0) waiting,
          lateral (select id from people where id = teacher_id for no key update skip locked) people
        limit ${limit}`,
  );
  return [...new Set(rows.map((row) => row.id))];
}

/** Takes every waiting change of these locked teachers off the queue. Null if another worker had just taken them all. */
export async function claimTeachers(
  context: Context,
  tx: Database,
  teacherIds: number[],
): Promise<{ claims: Claim[]; today: Day; model: StoredModel; waits: Wait[] } | null> {
  // The settings are read with the queue: if the change that a promotion made is among those taken, so is its model.
  const rows = await prepared<Taken>(
    tx,
    sql`with taken as (delete from scoring_queue where teacher_id = any(${integers(teacherIds)}) returning *),
        changed as (
          select teacher_id, min(coalesce(from_day, '-infinity')) as from_day, bool_or(live) as live,
            bool_and(live) as all_live, coalesce(min(run_at) filter (where live), min(run_at)) as since
          from taken group by teacher_id),
        in_use as materialized (
          select model_id, hash, time_zone, summarised_on from settings join models on models.id = model_id)
        select changed.teacher_id as "teacherId", day, state, tally,
          (select reading from points where teacher_id = changed.teacher_id and day < checkpoints.day
           order by day desc, position desc limit 1),
          case when all_live and day is not null then from_day end as "liveFrom",
          in_use.model_id as "modelId", hash, time_zone as "timeZone", summarised_on as "summarisedOn",
          case when live then 'live' else 'bulk' end as lane,
          greatest(date_part('epoch', clock_timestamp() - since), 0) as seconds
        from changed cross join in_use left join checkpoints
          on checkpoints.teacher_id = changed.teacher_id and day <= from_day and checkpoints.model_id = in_use.model_id`,
  );
  if (!rows[0]) return null;
  const { modelId, hash, timeZone, summarisedOn } = rows[0];
  const today = dayAt(context.now(), timeZone);
  const claims = rows.map(({ teacherId, day, state, tally, reading, liveFrom }) => {
    const start = day && day <= today ? { day, state, tally, reading } : null;
    // Earlier months are unfinished until the nightly job, which is in the bulk lane, has been queued and taken.
    return { teacherId, start, unchangedBefore: start && summarisedOn >= today ? liveFrom : null };
  });
  return { claims, today, model: await loadModel(context, modelId, tx, hash), waits: rows };
}
