import { setTimeout as sleep } from "node:timers/promises";
import { lock } from "@teachline/db/locks";
import { chunks, select } from "@teachline/db/query";
import { type SQL, sql } from "drizzle-orm";
import { type Context, oncePerDatabase } from "../context";
import { deriveLogEvidence, earliestChanges } from "../evidence/derive-log-evidence";
import { loadLogMatcher } from "../evidence/load-log-matcher";
import { lockLogDays, type TeacherDay } from "../evidence/lock-log-days";
import { readSettings } from "../installation/read-settings";
import { type Change, enqueue } from "../scoring/enqueue";

// Counting a day again and rescoring its teacher cost far more than storing an action. So a feed's commit only notes
// the day, and all the notes of a moment are dealt with together: at once, or in a flood every few seconds.

const MAX_LIVE_TEACHERS = 16;
const TICK_MS = 100;
/** This many events in one tick are a flood, such as a platform sending its history. */
const FLOOD_EVENTS = 100;
const MAX_WAIT_MS = 5000;

/** Notes the days of a table that has `teacher_id` and `day`. */
export function insertBacklog(rows: SQL): SQL {
  return sql`insert into feed_backlog (teacher_ids, days)
    select array_agg(teacher_id), array_agg(day) from (select distinct teacher_id, day from ${rows}) days having count(*) > 0`;
}

/** Returns once all that the feeds had stored is evidence, and queued for scoring. */
export async function deriveFeedEvidence(context: Context): Promise<void> {
  const changed = await context.db.transaction(async (tx) => {
    await lock(tx, "feedBacklog");
    const days = await select<TeacherDay>(
      tx,
      sql`with taken as (delete from feed_backlog returning *)
          select distinct teacher_id as "teacherId", day from taken, unnest(teacher_ids, days) pair(teacher_id, day) order by 1, 2`,
    );
    if (days.length === 0) return false;
    await lockLogDays(tx, days);
    // Only now, as the locks may have waited for a change of rules.
    const keywordsOf = await loadLogMatcher(context, tx, (await readSettings(context, tx)).modelId);
    let changes: Change[] = [];
    for (const some of chunks(days)) {
      changes = earliestChanges(changes.concat(await deriveLogEvidence(tx, some, keywordsOf, null)));
    }
    await enqueue(tx, changes.length <= MAX_LIVE_TEACHERS ? "live" : "bulk", changes);
    return changes.length > 0;
  });
  if (changed) context.wakeScoring();
}

const wakers = oncePerDatabase((context) => {
  let [heard, running] = [0, false];
  async function run(): Promise<void> {
    running = true;
    while (heard > 0) {
      const untilMs = performance.now() + MAX_WAIT_MS;
      do {
        heard = 0;
        await sleep(TICK_MS, undefined, { ref: false });
      } while (heard >= FLOOD_EVENTS && performance.now() < untilMs);
      heard = 0;
      // The notes stay, and the server's chore tries again and reports what fails.
      await deriveFeedEvidence(context).catch(() => {});
    }
    running = false;
  }
  return (events: number): void => {
    heard += events;
    if (!running) void run();
  };
});

export const deriveFeedEvidenceSoon = (context: Context, events: number): void => wakers(context)(events);
