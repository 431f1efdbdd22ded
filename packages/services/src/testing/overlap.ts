import { expect } from "vitest";

export const WAITING = "select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'";

/**
 * Runs `second` while the work of `first` is not yet committed, until it ends or has to wait. `rest` then goes on with
 * the first's transaction. Each is given a context.
 */
export async function overlap({ context, rows }, first, second, rest?) {
  const { later } = await context.db.transaction(async (db) => {
    await first({ ...context, db });
    let ended = false;
    const later = second(context);
    Promise.allSettled([later]).then(() => {
      ended = true;
    });
    await expect.poll(async () => ended || (await rows(WAITING)).length > 0).toBe(true);
    await rest?.({ ...context, db });
    return { later };
  });
  return later;
}
