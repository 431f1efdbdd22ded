import { CALL_TIMEOUT_MS } from "@teachline/domain/inference-protocol";
import { Refusal } from "@teachline/domain/refusal";
import type { Lane } from "@teachline/domain/text-models";
import { failure } from "../replies";
import type { Reply, Request } from "./requests";
import type { Child } from "./start-child";

/** Ending the process is what gives its memory back. */
export const IDLE_MS = 5 * 60_000;
export const MAX_WAITING = 256;

type Waiting = { request: Request; signal: AbortSignal; askedAtMs: number; answer(reply: Reply): void };

export type TextQueue = {
  /** The signal says that the caller has gone. It drops a call that has not begun. */
  ask(request: Request, lane: Lane, signal: AbortSignal): Promise<Reply>;
  close(): Promise<void>;
};

const BUSY = failure(
  new Refusal("throttled", {
    en: "The text models have more work than they can take. Try again in a moment.",
    zh: "文本模型当前任务过多，请稍后重试。",
  }),
);

/** Feeds one child a call at a time, live ones first. The child starts with the first call that finds none running. */
export function openTextQueue(start: () => Child): TextQueue {
  const lanes: Record<Lane, Waiting[]> = { live: [], bulk: [] };
  let child: Child | undefined;
  let isWorking = false;
  let timer: NodeJS.Timeout | undefined;

  function endChildAfter(delayMs: number): void {
    clearTimeout(timer);
    timer = setTimeout(() => child?.end(), delayMs).unref();
  }

  async function run({ request, signal, askedAtMs }: Waiting): Promise<Reply> {
    if (signal.aborted || Date.now() - askedAtMs > CALL_TIMEOUT_MS) return BUSY;
    if (!child || child.hasEnded()) child = start();
    endChildAfter(CALL_TIMEOUT_MS);
    return child.ask(request);
  }

  async function work(): Promise<void> {
    isWorking = true;
    const next = (): Waiting | undefined => lanes.live.shift() ?? lanes.bulk.shift();
    for (let call = next(); call; call = next()) call.answer(await run(call).catch(failure));
    isWorking = false;
    endChildAfter(IDLE_MS);
  }

  return {
    ask: (request, lane, signal) =>
      new Promise((answer) => {
        if (lanes[lane].length >= MAX_WAITING) return answer(BUSY);
        lanes[lane].push({ request, signal, askedAtMs: Date.now(), answer });
        if (!isWorking) void work();
      }),
    async close() {
      for (const { answer } of [...lanes.live.splice(0), ...lanes.bulk.splice(0)]) answer(BUSY);
      await child?.end();
    },
  };
}
