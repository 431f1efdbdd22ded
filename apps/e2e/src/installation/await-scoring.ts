import { setTimeout as sleep } from "node:timers/promises";
import type { Client } from "./connect";

const POLL_MS = 100;
const TIMEOUT_MS = 45_000;

/** Resolves once no teacher is waiting to be scored. */
export async function awaitScoring(administrator: Client): Promise<void> {
  const deadline = performance.now() + TIMEOUT_MS;
  while ((await administrator.scoring.status.query()).waitingTeachers > 0) {
    if (performance.now() > deadline) throw new Error("Teachers are still waiting to be scored.");
    await sleep(POLL_MS);
  }
}
