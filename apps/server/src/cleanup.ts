import { logFailure } from "./log";

export type Defer = (step: () => unknown) => void;

/** Runs `work`, and then whatever it deferred, last first, however it ended. */
export async function withCleanup<Result>(work: (defer: Defer) => Promise<Result>): Promise<Result> {
  const steps: (() => unknown)[] = [];
  try {
    return await work((step) => steps.push(step));
  } finally {
    for (const step of steps.reverse()) await Promise.resolve().then(step).catch(logFailure);
  }
}

/** Resolves on Ctrl-C, or when the process is told to end. */
export function interruption(): Promise<NodeJS.Signals> {
  return new Promise((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) process.on(signal, () => resolve(signal));
  });
}
