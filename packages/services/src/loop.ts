export type Loop = { wake(): void; stop(): Promise<void> };

/** Runs `step` when woken, and again for as long as it finds work or is woken meanwhile. */
export function createLoop(step: () => Promise<boolean>, onError: (error: unknown) => void): Loop {
  let running: Promise<void> | undefined;
  let woken = false;
  let stopped = false;
  async function run(): Promise<void> {
    try {
      while (woken && !stopped) {
        woken = false;
        if (await step()) woken = true;
      }
    } catch (error) {
      if (!stopped) onError(error);
    }
    running = undefined;
  }
  return {
    wake() {
      woken = true;
      if (!stopped) running ??= run();
    },
    async stop() {
      stopped = true;
      await running;
    },
  };
}
