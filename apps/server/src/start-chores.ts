import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { logFailure } from "./log";

const REST_MS = 10_000;

/** Work that falls due by the clock. It finds what is due in the database, and is safe to run on every server at once. */
export type Chore = () => Promise<unknown>;

/** Repeats each chore on its own, so that a slow mail server holds up no closing. Returns what stops them. */
export function startChores(chores: Chore[]): () => Promise<void> {
  const stopping = new AbortController();
  const { signal } = stopping;
  setMaxListeners(chores.length, signal);
  const loops = chores.map(async (chore) => {
    while (!signal.aborted) {
      await chore().catch(logFailure);
      await sleep(REST_MS, undefined, { signal }).catch(() => {});
    }
  });
  return async () => {
    stopping.abort();
    await Promise.all(loops);
  };
}
