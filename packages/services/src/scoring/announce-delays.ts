import type { Database } from "@teachline/db/connect";
import { only, prepared } from "@teachline/db/query";
import { sql } from "drizzle-orm";
import { announceScores } from "../live/announce";
import { IS_LATE } from "./backlog";

/** The nightly job or a rebuild makes everyone late at once, and every page that is told fetches again. */
const TEACHERS_PER_TURN = 300;

/**
 * Makes a step that tells the pages of teachers whose scores are late, once, so that they can say so. Live saves come
 * first, and then the end of the queue, which has the longest to wait.
 */
export function announceDelays(db: Database, teachersPerTurn = TEACHERS_PER_TURN): () => Promise<void> {
  let announced = new Set<number>();
  return async () => {
    const { late } = only(
      await prepared<{ late: number[] }>(
        db,
        sql`select to_json(array(select teacher_id from scoring_queue where ${IS_LATE} order by live desc, id desc)) as late`,
      ),
    );
    const due = new Set<number>();
    for (const id of late) if (due.size < teachersPerTurn && !announced.has(id)) due.add(id);
    await announceScores(db, [...due]);
    announced = new Set(late.filter((id) => announced.has(id) || due.has(id)));
  };
}
