import { setTimeout as sleep } from "node:timers/promises";
import type { Context } from "../context";
import { finishRecount } from "../log-rules/recount-logs";
import { takeBacklog } from "./backlog";
import type { Lane } from "./enqueue";
import { type Inference, scoreWaiting } from "./score-waiting";

/**
 * Returns once everything queued before the call is scored, by this process or by any other.
 * The inference service is opened only if something is waiting.
 */
export async function catchUp(context: Context, openInference: () => Promise<Inference>): Promise<void> {
  await finishRecount(context);
  const backlog = await takeBacklog(context.db);
  if ((await backlog()) === 0) return;
  const inference = await openInference();

  async function scoreSome(lane: Lane): Promise<boolean> {
    const { scored, failures } = await scoreWaiting(context, inference, lane);
    if (failures.length > 0) throw failures[0];
    return scored > 0;
  }

  async function work(): Promise<void> {
    for (;;) {
      if (await scoreSome("bulk")) continue;
      if ((await backlog()) === 0) return;
      if (!(await scoreSome("live"))) await sleep(20);
    }
  }

  // Two at once, so that the database works on one batch while the service works on the other.
  const failed = (await Promise.allSettled([work(), work()])).find((outcome) => outcome.status === "rejected");
  if (failed) throw failed.reason;
}
