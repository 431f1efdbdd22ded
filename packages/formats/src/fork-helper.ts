import { type ChildProcess, fork } from "node:child_process";
import { createRequire } from "node:module";
import { fileURLToPath, pathToFileURL } from "node:url";

/** The flags that Node needs to run a program: none for a bundle, and tsx for source. */
export function loaderFor(entry: string): string[] {
  return entry.endsWith(".ts") ? ["--import", pathToFileURL(createRequire(entry).resolve("tsx")).href] : [];
}

/**
 * Starts a program that lies beside the module at `besideUrl`: its source if that module runs from source, or else its
 * bundle. It works on users' data, so it gets none of our environment and speaks only by messages.
 */
export function forkHelper(
  besideUrl: string,
  { source, bundle }: { source: string; bundle: string },
  nodeFlags: string[] = [],
): ChildProcess {
  const entry = fileURLToPath(new URL(besideUrl.endsWith(".ts") ? source : bundle, besideUrl));
  return fork(entry, {
    execArgv: [...nodeFlags, ...loaderFor(entry)],
    env: { NODE_ENV: "production" },
    serialization: "advanced",
    stdio: ["ignore", "ignore", "ignore", "ipc"],
  });
}
