import { setTimeout as sleep } from "node:timers/promises";

export type Log = (line: string) => void;

type Supervised = {
  name: string;
  isAlive: () => boolean;
  restart: () => Promise<void>;
  firstDelayMs: number;
  log: Log;
};

const POLL_MS = 200;
const MAX_DELAY_MS = 30_000;
/** A process that lived this long is not crashing in a loop, and earns the short delay again. */
const STEADY_MS = 5_000;

/** Restarts a process whenever it dies. Returns the function that ends the watch, after any restart under way. */
export function supervise({ name, isAlive, restart, firstDelayMs, log }: Supervised): () => Promise<void> {
  const ending = new AbortController();
  const pause = (ms: number): Promise<boolean> => sleep(ms, true, { signal: ending.signal }).catch(() => false);

  async function watch(): Promise<void> {
    let delayMs = firstDelayMs;
    let startedAt = performance.now();
    let failed = false;
    while (await pause(POLL_MS)) {
      if (!failed && isAlive()) continue;
      if (!failed) log(`${name} stopped; restarting it.`);
      if (!failed && performance.now() - startedAt > STEADY_MS) delayMs = firstDelayMs;
      if (!(await pause(delayMs))) return;
      delayMs = Math.min(2 * delayMs, MAX_DELAY_MS);
      try {
        await restart();
        startedAt = performance.now();
        failed = false;
        log(`${name} is running again.`);
      } catch (error) {
        failed = true;
        log((error as Error).message);
      }
    }
  }

  const watching = watch();
  return () => {
    ending.abort();
    return watching;
  };
}
