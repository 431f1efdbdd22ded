import { setTimeout as sleep } from "node:timers/promises";
import { only, select } from "@teachline/db/query";
import { sql } from "drizzle-orm";
import type { Context } from "../context";
import { type Inference, scoreWaiting } from "./score-waiting";

/**
 * Returns once everything queued before the call is scored, by this process or by any other.
 * The inference service is opened only if something is waiting.
 */
export async function catchUp(context: Context, openInference: () => Promise<Inference>): Promise<void> {
  const { last } = only(
    await select<{ last: string | null }>(context.db, sql`select max(id) as last from scoring_queue`),
  );
  if (last === null) return;
  const inference = await openInference();
  const isWaiting = async () =>
    (await select(context.db, sql`select from scoring_queue where id <= ${last} limit 1`)).length > 0;

  async function work(): Promise<void> {
    while (await isWaiting()) {
      let batch = await scoreWaiting(context, inference, "bulk");
      if (batch.scored === 0 && batch.failures.length === 0) batch = await scoreWaiting(context, inference, "live");
      if (batch.failures.length > 0) throw batch.failures[0];
      if (batch.scored === 0) await sleep(20);
    }
  }

  // Two at once, so that the database works on one batch while the service works on the other.
  const failed = (await Promise.allSettled([work(), work()])).find((outcome) => outcome.status === "rejected");
  if (failed) throw failed.reason;
}
