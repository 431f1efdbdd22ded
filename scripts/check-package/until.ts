import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE_MS = 180_000;

/** Asks until there is an answer. */
export async function until<Answer>(awaited: string, ask: () => Promise<Answer | undefined | false>): Promise<Answer> {
  const deadline = performance.now() + PATIENCE_MS;
  for (;;) {
    const answer = await ask();
    if (answer) return answer;
    assert(performance.now() < deadline, `Gave up waiting for ${awaited}.`);
    await sleep(200);
  }
}
