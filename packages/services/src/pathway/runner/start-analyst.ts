import { type ChildProcess, fork } from "node:child_process";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const MAX_HEAP_MB = 1024;

/** It never keeps its parent alive, and ends when its parent does. */
export function startAnalyst(): ChildProcess {
  const isBundled = !import.meta.url.endsWith(".ts");
  const program = join(import.meta.dirname, isBundled ? "teachline-pathways.js" : "analyst-main.ts");
  const loader = isBundled ? [] : ["--import", pathToFileURL(createRequire(program).resolve("tsx")).href];
  const child = fork(program, {
    stdio: ["ignore", "ignore", "ignore", "ipc"],
    execArgv: [`--max-old-space-size=${MAX_HEAP_MB}`, ...loader],
    serialization: "advanced",
    env: { NODE_ENV: "production" },
  });
  child.unref();
  child.channel?.unref();
  return child;
}
