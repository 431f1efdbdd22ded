import type { Context } from "../context";
import { recountSome } from "../log-rules/recount-logs";
import { createLoop, type Loop } from "../loop";
import { announceDelays } from "./announce-delays";
import type { Lane } from "./enqueue";
import { moveSummariesOn } from "./move-summaries-on";
import { type Inference, type OnStored, scoreWaiting } from "./score-waiting";

const TICK_MS = 1000;

export type ScoringWorker = { wake(): void; stop(): Promise<void> };

/** Scores waiting teachers until stopped. Live saves have a lane of their own, so no import holds them up. */
export function startScoring(
  context: Context,
  inference: Inference,
  onError: (error: unknown) => void,
  onStored?: OnStored,
): ScoringWorker {
  const loop = (step: () => Promise<boolean>): Loop => createLoop(step, onError);

  async function scoreLane(lane: Lane): Promise<boolean> {
    const { scored, failures } = await scoreWaiting(context, inference, lane, onStored);
    failures.forEach(onError);
    // The live lane may have passed over a teacher whom this batch held.
    if (lane === "bulk" && scored > 0) live.wake();
    return scored > 0;
  }

  const tellLatePages = announceDelays(context.db);
  const live = loop(() => scoreLane("live"));
  const bulk = loop(() => scoreLane("bulk"));
  const housekeeping = loop(async () => {
    await moveSummariesOn(context);
    await tellLatePages();
    return false;
  });
  const recount = loop(async () => (await recountSome(context)) === "stepped");

  const loops = [live, bulk, housekeeping, recount];
  const tick = (): void => {
    for (const one of loops) one.wake();
  };
  const ticker = setInterval(tick, TICK_MS);
  tick();
  return {
    wake: live.wake,
    async stop() {
      clearInterval(ticker);
      await Promise.all(loops.map((one) => one.stop()));
    },
  };
}
