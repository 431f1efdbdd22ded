/**
 * Turns any number of requests into runs of `task` that never overlap and have `restMs` between them. The first
 * request runs at once, and every request is followed by a run that starts after it. `task` must not reject.
 */
export function coalesce(task: () => Promise<void>, restMs: number): { request: () => void; stop: () => void } {
  let wanted = false;
  let running = false;
  let stopped = false;

  async function runWhileWanted(): Promise<void> {
    running = true;
    while (wanted && !stopped) {
      wanted = false;
      await task();
      await new Promise((resolve) => setTimeout(resolve, restMs));
    }
    running = false;
  }

  return {
    request() {
      wanted = true;
      if (!running) void runWhileWanted();
    },
    stop() {
      stopped = true;
    },
  };
}
